import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { startUpChunks } from './start-up-chunks';

const root = fileURLToPath(new URL('.', import.meta.url));
const pages = readdirSync(root).filter((name) => name.endsWith('.html'));
const LOADED_FIRST = /\/(start|rolldown-runtime)-[\w-]+\.js$/;
const { version } = JSON.parse(readFileSync(join(root, '../../package.json'), 'utf8'));

export default defineConfig({
  root,
  cacheDir: '../../.cache/vite/console',
  plugins: [react(), startUpChunks()],
  define: { 'import.meta.env.VITE_VERSION': JSON.stringify(version) },
  build: {
    outDir: '../../dist/console',
    emptyOutDir: true,
    manifest: true,
    // The content security policy allows no data: URL for a font or a script.
    assetsInlineLimit: 0,
    modulePreload: {
      polyfill: false,
      // Whatever loads a part has these already, so no part needs to name them.
      resolveDependencies: (_file, needed, { hostType }) =>
        hostType === 'js' ? needed.filter((file) => !LOADED_FIRST.test(file)) : needed,
    },
    reportCompressedSize: false,
    // Charts load on demand. A browser test guards what start-up fetches.
    chunkSizeWarningLimit: 700,
    rolldownOptions: { input: pages.map((page) => join(root, page)) },
  },
});
