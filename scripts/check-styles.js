// Fails if a style sheet uses something that a browser in package.json's browserslist lacks.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './setup.js';

/** Either the pages do without these where they are missing, or they use only the part that every browser has. */
const HARMLESS = [
  'css-clip-path',
  'css-content-visibility',
  'css-display-contents',
  'css-masks',
  'css-overflow',
  'css-overscroll-behavior',
  'css-resize',
  'css-scrollbar',
  'css-text-indent',
  'css-touch-action',
  'intrinsic-width',
  'multicolumn',
];

/** What doiuse does not look for, or counts as part of a feature above. */
const TOO_NEW =
  /@media[^{]*(?:\(\(|\) or |not \()|overflow: clip|color-mix\(|light-dark\(|contain: inline-size/;

/** @returns {Promise<void>} */
export async function checkStyles() {
  // @ts-expect-error The package does not export its types.
  const { default: doiuse } = await import('doiuse');
  const { default: postcss } = await import('postcss');
  const names = readdirSync(join(ROOT, 'src'), { recursive: true, encoding: 'utf8' });
  for (const from of names.filter((name) => name.endsWith('.css')).map((name) => join(ROOT, 'src', name))) {
    const css = readFileSync(from, 'utf8');
    const { messages } = await postcss(doiuse({ ignore: HARMLESS })).process(css, { from });
    for (const fault of [...messages.map(({ text }) => text), ...(TOO_NEW.exec(css) ?? [])]) {
      console.error(`${from}: too new for the oldest browsers: ${fault}`);
      process.exitCode = 1;
    }
  }
}
