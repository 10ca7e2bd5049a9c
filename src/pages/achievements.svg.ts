import { experimental_AstroContainer as Container } from 'astro/container';
import { ACHIEVEMENTS } from '../stats/achievements';

type Component = Parameters<Container['renderToString']>[0];

// Plain TypeScript has no type for the import of a component.
const [Sprite] = Object.values(
  import.meta.glob('../build/IconSprite.astro', { eager: true, import: 'default' }),
);

/** The icons of the badges. In markup they would be stored once for each page and language. */
export async function GET(): Promise<Response> {
  const container = await Container.create();
  const icons = await container.renderToString(Sprite as Component, { props: { icons: ACHIEVEMENTS } });
  return new Response(icons, { headers: { 'Content-Type': 'image/svg+xml' } });
}
