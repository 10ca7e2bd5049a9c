import type { ManifestOptions } from 'vite-plugin-pwa';

const ICON = { src: 'icons/icon-192.png', sizes: '192x192', type: 'image/png' };

export const manifestFor = (base: string): Partial<ManifestOptions> => ({
  id: base,
  name: 'SpiderCells',
  short_name: 'SpiderCells',
  description:
    'SpiderCells, Spider, FreeCell and Klondike solitaire. Works offline, with no ads, accounts or tracking.',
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
    { name: 'Daily', description: 'Today’s puzzles', url: `${base}daily/`, icons: [ICON] },
    { name: 'Stats', description: 'Your statistics and history', url: `${base}stats/`, icons: [ICON] },
  ],
  screenshots: (
    [
      ['desktop', '1280x800', 'wide', 'SpiderCells, with a hint'],
      ['phone', '585x1170', 'narrow', 'Spider with two suits'],
      ['daily', '585x1170', 'narrow', 'The daily puzzles'],
    ] as const
  ).map(([name, sizes, form_factor, label]) => ({
    src: `pictures/${name}.jpg`,
    type: 'image/jpeg',
    sizes,
    form_factor,
    label,
  })),
});
