import { fail, ok, type Result } from '../core/result';

/** Crockford's base 32, which has no I, L, O or U. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

export const CODE_LENGTH = 10;

export const codeFrom = (random: Uint8Array): string =>
  Array.from(random, (byte) => ALPHABET.charAt(byte % ALPHABET.length)).join('');

export const formatCode = (code: string): string => `${code.slice(0, 5)}-${code.slice(5)}`;

export type CodeProblem =
  { readonly code: 'no-code' } | { readonly code: 'not-a-code'; readonly text: string };

/** Reads a code as a person might type it, or the whole invitation link. */
export function parseCode(text: string): Result<string, CodeProblem> {
  const typed = text.slice(text.lastIndexOf('#') + 1).trim();
  const code = typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\p{P}]/gu, '')
    .replaceAll('O', '0')
    .replace(/[IL]/g, '1');
  if (code === '') return fail({ code: 'no-code' });
  return new RegExp(`^[${ALPHABET}]{${CODE_LENGTH}}$`).test(code)
    ? ok(code)
    : fail({ code: 'not-a-code', text: typed });
}
