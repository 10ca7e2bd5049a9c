import type { APIRoute, GetStaticPaths } from 'astro';
import { manifestFor } from '../build/manifest';
import { LANGUAGES } from '../i18n/languages';

/** One for `setup` names no start, so the app starts where it was installed from. */
export const getStaticPaths: GetStaticPaths = () =>
  Object.keys(LANGUAGES)
    .flatMap((language) => ['manifest', 'setup'].map((kind) => ({ params: { kind, language } })))
    // The PWA plugin writes the English manifest.
    .filter(({ params }) => params.kind === 'setup' || params.language !== 'en');

export const GET: APIRoute = ({ params, locals }) => {
  const manifest = { ...manifestFor(import.meta.env.BASE_URL, locals.t), lang: locals.language };
  return Response.json(params['kind'] === 'setup' ? { ...manifest, start_url: undefined } : manifest);
};
