import type { APIRoute, GetStaticPaths } from 'astro';
import { manifestFor } from '../build/manifest';
import { LANGUAGES } from '../i18n/languages';
import type { Words } from '../i18n/t';

const CATALOGUES = import.meta.glob<Words>('../i18n/compiled/*/index.ts');

export const getStaticPaths: GetStaticPaths = () =>
  Object.keys(LANGUAGES)
    .filter((language) => language !== 'en')
    .map((language) => ({ params: { language } }));

export const GET: APIRoute = async ({ params: { language = '' } }) => {
  const words = await CATALOGUES[`../i18n/compiled/${language}/index.ts`]?.();
  if (!words) throw new Error(`There is no catalogue src/i18n/${language}.yaml.`);
  return Response.json({ ...manifestFor(import.meta.env.BASE_URL, words), lang: language });
};
