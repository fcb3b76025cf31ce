import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';

const server = { target: 'http://127.0.0.1:1502', ws: true };

export default defineConfig({
  plugins: [svelte()],
  build: { outDir: '../src/fifteentwo/api/client', emptyOutDir: true, license: { fileName: 'licences.txt' } },
  server: { proxy: { '/api': server } },
});
