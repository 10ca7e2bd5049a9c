import type { APIRoute, GetStaticPaths } from 'astro';
import { manifestFor } from '../build/manifest';
import { LANGUAGES } from '../i18n/languages';
import type { Words } from '../i18n/t';

const CATALOGUES = import.meta.glob<Words>('../i18n/compiled/*/index.ts');

/** The English `manifest` is the plugin's own. One for `setup` names no start, so the app starts where it was installed from. */
export const getStaticPaths: GetStaticPaths = () =>
  Object.keys(LANGUAGES)
    .flatMap((language) => ['manifest', 'setup'].map((kind) => ({ params: { kind, language } })))
    .filter(({ params }) => params.kind === 'setup' || params.language !== 'en');

export const GET: APIRoute = async ({ params: { kind, language = '' } }) => {
  const words = await CATALOGUES[`../i18n/compiled/${language}/index.ts`]?.();
  if (!words) throw new Error(`There is no catalogue src/i18n/${language}.yaml.`);
  const manifest = { ...manifestFor(import.meta.env.BASE_URL, words), lang: language };
  return Response.json(kind === 'setup' ? { ...manifest, start_url: undefined } : manifest);
};
