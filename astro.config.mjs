import pwa from '@vite-pwa/astro';
import { defineConfig, passthroughImageService } from 'astro/config';

const folders = (process.env['BASE_PATH'] ?? '').split('/').filter(Boolean);
if (!folders.every((folder) => /^[\w~-][\w.~-]*$/.test(folder))) {
  throw new Error(`BASE_PATH must be a path such as /solitaire/, not "${process.env['BASE_PATH'] ?? ''}".`);
}
// With a slash at each end: a bare /solitaire is outside the service worker's scope.
const base = ['', ...folders, ''].join('/');

const broker = process.env['RACE_BROKER'] ?? '';
if (broker && !/^wss?:\/\/([\w.-]+|\[[\da-f:]+\])(:\d+)?(\/[\w./~-]*)?$/i.test(broker)) {
  throw new Error(`RACE_BROKER must be an address such as wss://example.org/mqtt, not "${broker}".`);
}

/**
 * All that the table needs before it takes input goes in one file, which gzips better than its parts. The MQTT
 * library has a file of its own, whose name changes only with the library.
 * @param {string} id
 * @returns {string | undefined}
 */
function manualChunks(id) {
  if (id.includes('/node_modules/mqtt/')) return 'mqtt';
  return id.endsWith('/table-screen/open-table.ts') ? 'table' : undefined;
}

export default defineConfig({
  base,
  build: { inlineStylesheets: 'always' },
  devToolbar: { enabled: false },
  image: { service: passthroughImageService() },
  vite: {
    build: { assetsInlineLimit: 0, target: 'es2022', rollupOptions: { output: { manualChunks } } },
    worker: { format: 'es' },
  },
  integrations: [
    pwa({
      base,
      scope: base,
      strategies: 'injectManifest',
      srcDir: 'src/service-worker',
      filename: 'sw.ts',
      injectRegister: false,
      injectManifest: {
        globPatterns: ['**/*.{html,js,css,svg,png,woff2}'],
        // It is of no use without a connection, so the worker stores it when a room first needs it.
        globIgnores: ['_astro/mqtt.*.js'],
        // The default rewrites 404.html to an address that answers 404, and the worker then fails to install.
        manifestTransforms: [],
        rollupFormat: 'iife',
      },
      manifest: {
        id: base,
        name: 'SpiderCells',
        short_name: 'SpiderCells',
        description:
          'SpiderCells, Spider, FreeCell and Klondike solitaire. Works offline, with no ads, accounts or tracking.',
        categories: ['games'],
        display: 'standalone',
        theme_color: '#14503d',
        background_color: '#0a2c24',
        icons: [
          { src: 'icons/icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icons/icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icons/maskable-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
    }),
  ],
});
