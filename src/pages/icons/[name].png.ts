import type { APIRoute, GetStaticPaths } from 'astro';
import { ICONS, renderIcon, type Icon } from '../../build/icons';

export const getStaticPaths: GetStaticPaths = () =>
  ICONS.map((icon) => ({ params: { name: icon.name }, props: { icon } }));

export const GET: APIRoute<{ icon: Icon }> = async ({ props }) =>
  new Response(new Uint8Array(await renderIcon(props.icon)), { headers: { 'Content-Type': 'image/png' } });
