import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { LATER, writeWords } from './words';

function hashesOf(html: string, tag: 'script' | 'style'): string[] {
  return [...html.matchAll(new RegExp(`<${tag}>(.*?)</${tag}>`, 'gs'))].map(
    ([, text = '']) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`,
  );
}

/** Astro can write a policy too, but lists the hashes of every page on each. */
function policyTag(html: string, broker: string): string {
  const directives = [
    ["default-src 'self'"],
    ["connect-src 'self'", ...(broker ? [new URL(broker).origin] : [])],
    ["script-src 'self'", ...hashesOf(html, 'script')],
    ["style-src 'self'", ...hashesOf(html, 'style')],
    ["base-uri 'none'"],
    ["object-src 'none'"],
    ["form-action 'self'"],
  ];
  return `<meta http-equiv="content-security-policy" content="${directives.map((words) => words.join(' ')).join(';')}">`;
}

/** Asks at once for what the page's script imports, which would otherwise cost another round trip. */
function preloadTags(html: string, site: string): string {
  const [, folder, script] = /<script type="module" src="([^"]*\/_astro\/)([^"]+)"/.exec(html) ?? [];
  if (!folder || !script) return '';
  const imports = readFileSync(join(site, '_astro', script), 'utf8').matchAll(
    /(?:from|import)"\.\/([^"]+)"/g,
  );
  return [...imports].map(([, name = '']) => `<link rel="modulepreload" href="${folder}${name}">`).join('');
}

/** Adds to each built page what can be known only from the finished files. */
export const finishPages = (base: string, broker: string, target: string[]): AstroIntegration => ({
  name: 'finish-pages',
  hooks: {
    'astro:build:done': async ({ dir }): Promise<void> => {
      const site = fileURLToPath(dir);
      const words = base + (await writeWords(site, target));
      for (const name of readdirSync(site, { recursive: true, encoding: 'utf8' })) {
        if (!name.endsWith('.html')) continue;
        const html = readFileSync(join(site, name), 'utf8');
        const tags = policyTag(html, broker) + preloadTags(html, site);
        writeFileSync(
          join(site, name),
          html
            .replace(LATER, '')
            .replace(' data-words', `$&="${words}"`)
            .replace('<meta charset="utf-8">', `$&${tags}`),
        );
      }
    },
  },
});
