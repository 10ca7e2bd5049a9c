import type { ManifestOptions } from 'vite-plugin-pwa';
import { BEST_KNOWN } from '../games/catalogue';
import type { Words } from '../i18n/t';

const ICON = { src: 'icons/icon-192.png', sizes: '192x192', type: 'image/png' };

export const manifestFor = (base: string, { site, games, manifest }: Words): Partial<ManifestOptions> => ({
  // Copies that are installed know the app by its id, so it must never change.
  id: base,
  scope: base,
  start_url: `${base}play/`,
  name: site.name(),
  short_name: site.name(),
  description: site.description(),
  categories: ['games'],
  display: 'standalone',
  theme_color: '#1b6048',
  background_color: '#0a2c24',
  icons: [
    ICON,
    { src: 'icons/icon-512.png', sizes: '512x512', type: 'image/png' },
    { src: 'icons/maskable-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
  ],
  shortcuts: [
    { name: site.daily(), description: manifest.daily(), url: `${base}daily/`, icons: [ICON] },
    ...BEST_KNOWN.map(({ id, path }) => ({
      name: games.family[id](),
      url: base + path,
      icons: [ICON],
    })),
  ],
  screenshots: (
    [
      ['desktop', '1280x800', 'wide'],
      ['phone', '585x1170', 'narrow'],
      ['daily', '585x1170', 'narrow'],
    ] as const
  ).map(([name, sizes, form_factor]) => ({
    src: `pictures/${name}.jpg`,
    type: 'image/jpeg',
    sizes,
    form_factor,
    label: manifest.picture[name](),
  })),
});
