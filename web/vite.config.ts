import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, type Plugin } from 'vite';
import { compression } from 'vite-plugin-compression2';
import { catalogues } from './catalogues/plugin.ts';
import { PROJECT } from './packs/contents.ts';
import { packs } from './packs/plugin.ts';
import { serviceWorker } from './service-worker.ts';

// The server sends these as they were compressed here, and compresses nothing itself.
const COMPRESSIBLE = /\.(css|html|m?js|json|svg|txt|wasm|webmanifest)$/;
const OUR_CODE = /^(assets\/(?!pyodide).*\.(css|js)|locales\/.*\.json)$/; // Brotli is slow, and the first screen waits for no more

const [, version] = /^version = "(.*)"/m.exec(readFileSync(`${PROJECT}/pyproject.toml`, 'utf8'))!;

const server = { target: 'http://127.0.0.1:1502', ws: true };

/** In the head, it would keep the page blank until it had arrived. The script still waits for it. */
const stylesheetLast: Plugin = {
  name: 'stylesheet-last',
  transformIndexHtml: {
    order: 'post',
    handler: (html) => html.replace(/(\s*<link rel="stylesheet"[^>]*>)([^]*)(?=\n *<\/body>)/, '$2$1'),
  },
};

/** Comments and indents are a fifth of the page's download. The hash of its script, in POLICY, is taken without them. */
const barePage: Plugin = {
  name: 'bare-page',
  transformIndexHtml: {
    order: 'post',
    handler: (html) => html.replace(/^ *(<!--.*-->\n|\/\/.*\n)?/gm, ''),
  },
};

export default defineConfig({
  define: { 'import.meta.env.VERSION': JSON.stringify(version) },
  plugins: [
    svelte(),
    stylesheetLast,
    barePage,
    catalogues(),
    packs(),
    serviceWorker(),
    compression({ algorithms: ['gzip'], include: COMPRESSIBLE }),
    compression({
      algorithms: ['brotliCompress'],
      include: OUR_CODE,
      scheduler: { limit: availableParallelism() },
    }),
  ],
  // Files name each other from where they lie, so that one build works under any sub-path. Only the page names them
  // from the root, since a server sends it for every address; `fifteentwo site` changes that in its copy.
  base: './',
  experimental: { renderBuiltUrl: (file, { hostType }) => (hostType === 'html' ? `/${file}` : undefined) },
  build: {
    outDir: '../src/fifteentwo/client/built',
    emptyOutDir: true,
    reportCompressedSize: false,
    target: ['chrome111', 'firefox121', 'safari16.4', 'ios16.4'], // as the README promises
    modulePreload: { polyfill: false }, // the page has one script, and so nothing to preload
    license: { fileName: 'licences.txt' },
    rolldownOptions: {
      checks: { circularDependency: true },
      onLog(level, log, handle) {
        if (log.code !== 'CIRCULAR_DEPENDENCY') handle(level, log);
        else if (!log.message.includes('node_modules')) throw new Error(log.message); // Svelte has cycles of its own
      },
    },
  },
  server: { proxy: { '/api': server, '/healthz': server } },
});
