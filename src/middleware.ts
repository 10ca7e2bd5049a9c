import type { MiddlewareHandler } from 'astro';
import { sentencesIn } from './i18n/joining';
import { LANGUAGES } from './i18n/languages';
import type { Words } from './i18n/t';

declare global {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- Astro reads the type from here.
  namespace App {
    interface Locals {
      language: string;
      /** The page's plain address, under the site's base. */
      path: string;
      t: Words;
      sentences: ReturnType<typeof sentencesIn>;
    }
  }
}

/** Gives each page the words of the language whose folder it is in. */
export const onRequest: MiddlewareHandler = async ({ url, locals, params }, next) => {
  const parts = url.pathname
    .slice(import.meta.env.BASE_URL.length)
    .split('/')
    .filter(Boolean);
  const folder = Object.hasOwn(LANGUAGES, parts[0] ?? '') ? parts.shift() : undefined;
  locals.language = folder ?? params['language'] ?? 'en';
  locals.path = parts.map((part) => `${part}/`).join('');
  locals.t = (await import(`./i18n/compiled/${locals.language}/index.ts`)) as Words;
  locals.sentences = sentencesIn(locals.t);
  return next();
};
