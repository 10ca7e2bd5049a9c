import type { APIRoute, GetStaticPaths } from 'astro';
import { readFileSync } from 'node:fs';
import sharp from 'sharp';

interface Icon {
  readonly name: string;
  readonly size: number;
  /** Whether the felt fills the square, for a system that cuts its own shape out of it. */
  readonly bleeds: boolean;
  /** Android may keep only the middle four fifths of a maskable icon. */
  readonly scale: number;
}

const ICONS: readonly Icon[] = [
  { name: 'icon-192', size: 192, bleeds: false, scale: 1 },
  { name: 'icon-512', size: 512, bleeds: false, scale: 1 },
  { name: 'maskable-512', size: 512, bleeds: true, scale: 0.8 },
  { name: 'apple-touch-icon', size: 180, bleeds: true, scale: 1 },
];

function renderIcon({ size, bleeds, scale }: Icon): Promise<Buffer> {
  const svg = readFileSync('public/icon.svg', 'utf8')
    .replace('rx="112"', bleeds ? '' : '$&')
    .replace('id="art"', `transform="scale(${scale})"`);
  return sharp(Buffer.from(svg)).resize(size, size).png({ colours: 16, dither: 0 }).toBuffer();
}

export const getStaticPaths: GetStaticPaths = () =>
  ICONS.map((icon) => ({ params: { name: icon.name }, props: { icon } }));

export const GET: APIRoute<{ icon: Icon }> = async ({ props }) =>
  new Response(new Uint8Array(await renderIcon(props.icon)), { headers: { 'Content-Type': 'image/png' } });
