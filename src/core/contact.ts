import { fail, ok, type Result } from './result';

/** The file under the site's base path that says how to reach its owner: `{ "contact": LINK or null }`. */
export const CONTACT_FILE = 'contact.json';

/** No link at all is allowed too. */
export function parseContact(
  text: string,
): Result<string | null, { readonly code: 'not-a-contact'; readonly text: string }> {
  if (text === '') return ok(null);
  return /^(https?:\/\/[^\s/]|mailto:[^\s@]+@)\S+$/i.test(text)
    ? ok(text)
    : fail({ code: 'not-a-contact', text });
}
