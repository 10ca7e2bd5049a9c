import pwa from '@vite-pwa/astro';
import { defineConfig, passthroughImageService } from 'astro/config';
import { chunkFor } from './src/build/chunks';
import { finishPages } from './src/build/finish-pages';
import { listLicences } from './src/build/licences';
import { manifestFor } from './src/build/manifest';
import { basePath, raceBroker, siteUrl } from './src/build/site-settings';
import { wordlessScripts } from './src/build/words';
import { t } from './src/i18n/t';
import browserslistToEsbuild from 'browserslist-to-esbuild';

const base = basePath();
const site = siteUrl();
const target = browserslistToEsbuild();

export default defineConfig({
  base,
  ...(site && { site }),
  build: { inlineStylesheets: 'always' },
  devToolbar: { enabled: false },
  image: { service: passthroughImageService() },
  vite: {
    plugins: [wordlessScripts()],
    build: {
      assetsInlineLimit: 0,
      target,
      rollupOptions: { output: { manualChunks: chunkFor, onlyExplicitManualChunks: true } },
    },
    // Firefox 110 has no module workers.
    worker: { format: 'iife' },
  },
  integrations: [
    // These two come first, because the service worker lists the hashes of the finished files.
    listLicences(),
    finishPages(base, raceBroker(), target),
    pwa({
      base,
      scope: base,
      strategies: 'injectManifest',
      srcDir: 'src/service-worker',
      filename: 'sw.ts',
      injectRegister: false,
      injectManifest: {
        globPatterns: ['**/*.{html,js,css,svg,png,woff2,txt}'],
        // The default rewrites 404.html to an address that answers 404, and the worker then fails to install.
        manifestTransforms: [],
        rollupFormat: 'iife',
        target,
      },
      manifest: manifestFor(base, t),
    }),
  ],
});
