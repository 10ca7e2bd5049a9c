import pwa from '@vite-pwa/astro';
import { defineConfig, passthroughImageService } from 'astro/config';
import { chunkFor } from './src/build/chunks';
import { finishPages } from './src/build/finish-pages';
import { listLicences } from './src/build/licences';
import { manifestFor } from './src/build/manifest';
import { basePath, raceBroker, siteUrl } from './src/build/site-settings';
import { t } from './src/i18n/t';

const base = basePath();
const site = siteUrl();

export default defineConfig({
  base,
  ...(site && { site }),
  build: { inlineStylesheets: 'always' },
  devToolbar: { enabled: false },
  image: { service: passthroughImageService() },
  vite: {
    build: {
      assetsInlineLimit: 0,
      target: 'es2022',
      rollupOptions: { output: { manualChunks: chunkFor, onlyExplicitManualChunks: true } },
    },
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
      manifest: manifestFor(base, t),
    }),
  ],
});
