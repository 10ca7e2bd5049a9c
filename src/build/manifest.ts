import type { ManifestOptions } from 'vite-plugin-pwa';

/** The manifest's part of the catalogue, which the site's config hands in. */
interface Words {
  readonly site: Record<'name' | 'description' | 'daily', () => string>;
  readonly games: Record<'family', Record<keyof typeof GAME_PAGES, () => string>>;
  readonly manifest: Record<'daily', () => string> & {
    readonly picture: Record<'desktop' | 'phone' | 'daily', () => string>;
  };
}

const GAME_PAGES = { spidercells: '', spider: 'spider/', freecell: 'freecell/', klondike: 'klondike/' };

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
    ...(['klondike', 'spider', 'freecell', 'spidercells'] as const).map((id) => ({
      name: games.family[id](),
      url: base + GAME_PAGES[id],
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
