import type { APIRoute, GetStaticPaths } from 'astro';
import { speak, type Words } from '../../../i18n/t';

/* Every page in every other language. `build/words.ts` takes these away again, and keeps their words. */

const CATALOGUES = import.meta.glob<Words>('../../../i18n/compiled/*/index.ts');
const PAGES = Object.keys(import.meta.glob('../../**/*.astro', { query: '?raw' })).map((file) =>
  file.slice('../../'.length, -'.astro'.length),
);

export const getStaticPaths: GetStaticPaths = () =>
  Object.keys(CATALOGUES)
    .map((file) => ({ file, language: file.split('/').at(-2) }))
    .filter(({ language }) => language !== 'en')
    .flatMap(({ file, language }) => PAGES.map((page) => ({ params: { language, page }, props: { file } })));

export const GET: APIRoute<{ file: string }> = async ({ params, props, rewrite }) => {
  speak(await CATALOGUES[props.file]?.());
  const html = await (
    await rewrite(import.meta.env.BASE_URL + `${params['page'] ?? ''}/`.replace(/index\/$/, ''))
  ).text();
  speak();
  return new Response(html);
};
