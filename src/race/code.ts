import { fail, ok, quote, type Result } from '../core/result';

/** Crockford's base 32, which has no I, L, O or U. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

export const CODE_LENGTH = 10;

export const codeFrom = (random: Uint8Array): string =>
  Array.from(random, (byte) => ALPHABET.charAt(byte % ALPHABET.length)).join('');

export const formatCode = (code: string): string => `${code.slice(0, 5)}-${code.slice(5)}`;

/** Reads a code as a person might type it, or the whole invitation link. */
export function parseCode(text: string): Result<string> {
  const typed = text.slice(text.lastIndexOf('#') + 1).trim();
  const code = typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\p{P}]/gu, '')
    .replaceAll('O', '0')
    .replace(/[IL]/g, '1');
  if (code === '') return fail('Type the room’s code. It looks like 7K3QP-9XM2A.');
  return new RegExp(`^[${ALPHABET}]{${CODE_LENGTH}}$`).test(code)
    ? ok(code)
    : fail(`${quote(typed)} is not a room code. A code has ten letters and digits, such as 7K3QP-9XM2A.`);
}
