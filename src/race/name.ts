import * as v from 'valibot';
import { fail, ok, type Result } from '../core/result';

const MOST_CHARACTERS = 24;

/** Room for 24 characters with their marks, but not for marks piled up without end. */
const MOST_UNITS = 144;

/** Splitting text into characters takes time by the square of its length, so a long paste is refused unread. */
const MOST_UNITS_READ = 1000;

export const nameSchema = v.pipe(v.string(), v.maxLength(MOST_UNITS));

/** Controls, and marks that would turn the text around a name back to front. Joiners stay: scripts need them. */
const UNSAFE = /[\p{Cc}\p{Cs}\u200B\u202A-\u202E\u2066-\u2069]/gu;
const VISIBLE = /[^\s\p{M}\p{Default_Ignorable_Code_Point}]/u;

// Firefox before 125 has none, and counts each mark as a character.
// eslint-disable-next-line compat/compat
const segmenter = (Intl as Partial<typeof Intl>).Segmenter && new Intl.Segmenter();

function charactersOf(text: string): string[] {
  const plain = text.normalize().replace(/\s/g, ' ').replace(UNSAFE, '').replace(/ +/g, ' ').trim();
  return segmenter ? Array.from(segmenter.segment(plain), ({ segment }) => segment) : Array.from(plain);
}

export type NameProblem =
  { readonly code: 'no-name' } | { readonly code: 'name-too-long'; readonly most: number };

export function parseName(text: string): Result<string, NameProblem> {
  const tooLong = fail({ code: 'name-too-long', most: MOST_CHARACTERS });
  if (text.length > MOST_UNITS_READ) return tooLong;
  const characters = charactersOf(text);
  const name = characters.join('');
  if (!VISIBLE.test(name)) return fail({ code: 'no-name' });
  return characters.length > MOST_CHARACTERS || name.length > MOST_UNITS ? tooLong : ok(name);
}

/** A name that came from someone else, made fit to show. It is empty if none of it can be seen. */
export function tidyName(text: string): string {
  const name = charactersOf(text.slice(0, MOST_UNITS)).slice(0, MOST_CHARACTERS).join('').trim();
  return VISIBLE.test(name) ? name : '';
}

/** Returns a function that numbers each name that it has been given before: Ann, Ann (2). */
export function namesApart(): (name: string) => string {
  const taken = new Set<string>();
  return (name) => {
    let free = name;
    for (let count = 2; name !== '' && taken.has(free); count++) free = `${name} (${count})`;
    taken.add(free);
    return free;
  };
}
