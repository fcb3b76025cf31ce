/** Builds sw.js, with the list of the client's files and their hashes. The packs are kept by their own downloader. */
import { hash } from 'node:crypto';
import { globSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { build, type Plugin } from 'vite';

function filesIn(built: string) {
  const names = globSync('**/*.*', { cwd: built, exclude: ['runtime/**', '**/*.{gz,br}'] });
  return names.sort().map((name) => ({
    url: name.replaceAll(sep, '/'),
    integrity: `sha256-${hash('sha256', readFileSync(join(built, name)), 'base64')}`,
  }));
}

export const serviceWorker = (): Plugin => ({
  name: 'service-worker',
  async writeBundle({ dir }) {
    const { root, define, build: options } = this.environment.config;
    await build({
      root,
      configFile: false,
      publicDir: false,
      logLevel: 'warn',
      // A classic worker has no `import.meta`. This one gives the downloader its root.
      define: { ...define, __FILES__: JSON.stringify(filesIn(dir!)), 'import.meta.url': 'undefined' },
      build: {
        outDir: dir,
        emptyOutDir: false,
        target: options.target,
        lib: {
          entry: 'src/hosts/offline/worker/sw.ts',
          formats: ['iife'],
          name: 'sw',
          fileName: () => 'sw.js',
        },
      },
    });
  },
});
