import { createHash } from 'node:crypto';
import type { MiddlewareHandler } from 'astro';

function hashesOf(html: string, tag: 'script' | 'style'): string[] {
  return [...html.matchAll(new RegExp(`<${tag}>(.*?)</${tag}>`, 'gs'))].map(
    ([, text = '']) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`,
  );
}

function policyFor(html: string): string {
  const broker = process.env['RACE_BROKER'];
  return [
    ["default-src 'self'"],
    ["connect-src 'self'", ...(broker ? [new URL(broker).origin] : [])],
    ["script-src 'self'", ...hashesOf(html, 'script')],
    ["style-src 'self'", ...hashesOf(html, 'style')],
    ["base-uri 'none'"],
    ["object-src 'none'"],
    ["form-action 'self'"],
  ]
    .map((words) => words.join(' '))
    .join(';');
}

/** Gives each built page its Content-Security-Policy. Astro's own lists every page's hashes on all of them. */
export const onRequest: MiddlewareHandler = async (_, next) => {
  const response = await next();
  if (import.meta.env.DEV || !response.headers.get('Content-Type')?.includes('html')) return response;
  const html = await response.text();
  const tag = `<meta http-equiv="content-security-policy" content="${policyFor(html)}">`;
  return new Response(html.replace('<meta charset="utf-8">', `$&${tag}`), response);
};
