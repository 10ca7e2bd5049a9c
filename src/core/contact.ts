import { fail, ok, quote, type Result } from './result';

/** The file under the site's base path that says how to reach its owner: `{ "contact": LINK or null }`. */
export const CONTACT_FILE = 'contact.json';

/** No link at all is allowed too. */
export function parseContact(text: string): Result<string | null> {
  if (text === '') return ok(null);
  return /^(https?:\/\/[^\s/]|mailto:[^\s@]+@)\S+$/i.test(text)
    ? ok(text)
    : fail(`${quote(text)} is not a contact link. Give one that starts with https:// or mailto:.`);
}
