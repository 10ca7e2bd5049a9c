import pwa from '@vite-pwa/astro';
import { defineConfig, passthroughImageService } from 'astro/config';
import { finishPages } from './src/build/finish-pages';
import { listLicences } from './src/build/licences';
import { manifestFor } from './src/build/manifest';
import { basePath, raceBroker, siteUrl } from './src/build/site-settings';

const base = basePath();
const site = siteUrl();

/**
 * All that the table needs before it takes input goes in one file, which gzips better than its parts. The MQTT
 * library has a file of its own, whose name changes only with the library.
 * @param {string} id
 * @returns {string | undefined}
 */
function manualChunks(id) {
  if (id.includes('/node_modules/mqtt/')) return 'mqtt';
  return id.endsWith('/play/open-table.ts') ? 'table' : undefined;
}

export default defineConfig({
  base,
  ...(site && { site }),
  build: { inlineStylesheets: 'always' },
  devToolbar: { enabled: false },
  image: { service: passthroughImageService() },
  vite: {
    build: { assetsInlineLimit: 0, target: 'es2022', rollupOptions: { output: { manualChunks } } },
    worker: { format: 'es' },
  },
  integrations: [
    // These two come first, because the service worker lists the hashes of the finished files.
    listLicences(),
    finishPages(raceBroker()),
    pwa({
      base,
      scope: base,
      strategies: 'injectManifest',
      srcDir: 'src/service-worker',
      filename: 'sw.ts',
      injectRegister: false,
      injectManifest: {
        globPatterns: ['**/*.{html,js,css,svg,png,woff2,txt}'],
        // It is of no use without a connection, so the worker stores it when a room first needs it.
        globIgnores: ['_astro/mqtt.*.js'],
        // The default rewrites 404.html to an address that answers 404, and the worker then fails to install.
        manifestTransforms: [],
        rollupFormat: 'iife',
      },
      manifest: manifestFor(base),
    }),
  ],
});
