import { fileURLToPath } from 'node:url';
import pwa from '@vite-pwa/astro';
import { defineConfig, passthroughImageService } from 'astro/config';
import { tableChunks } from './src/build/chunks';
import { listLicences } from './src/build/licences';
import { manifestFor } from './src/build/manifest';
import { basePath, siteUrl } from './src/build/site-settings';
import * as english from './src/i18n/compiled/en';
import browserslistToEsbuild from 'browserslist-to-esbuild';

const base = basePath();
const site = siteUrl();
const target = browserslistToEsbuild();

export default defineConfig({
  base,
  ...(site && { site }),
  build: { inlineStylesheets: 'never' },
  devToolbar: { enabled: false },
  image: { service: passthroughImageService() },
  vite: {
    plugins: [tableChunks()],
    // Lucide's icons are drawn by a leaner component than its own.
    resolve: { alias: { './Icon.astro': fileURLToPath(new URL('src/ui/kit/Icon.astro', import.meta.url)) } },
    build: {
      assetsInlineLimit: 0,
      target,
    },
    // Firefox 110 has no module workers.
    worker: { format: 'iife' },
  },
  integrations: [
    // This comes first, because the service worker lists the hashes of the finished files.
    listLicences(),
    pwa({
      base,
      scope: base,
      strategies: 'injectManifest',
      srcDir: 'src/service-worker',
      filename: 'sw.ts',
      injectRegister: false,
      injectManifest: {
        globPatterns: ['**/*.{html,js,css,svg,png,woff2,txt}'],
        // Only the browser reads these, as it installs the app, and it does so from the network.
        globIgnores: ['icons/*-512.png'],
        // The default rewrites 404.html to an address that answers 404, and the worker then fails to install.
        manifestTransforms: [
          // Ten digits tell a page's versions apart, and the worker lists some 600 pages.
          (files) => ({
            manifest: files.map((file) => ({ ...file, revision: file.revision?.slice(0, 10) ?? null })),
          }),
        ],
        rollupFormat: 'iife',
        target,
      },
      manifest: manifestFor(base, english),
    }),
  ],
});
