import { parseContact } from '../core/contact';
import { explain } from '../i18n/explain';

export function GET(): Response {
  const contact = parseContact(process.env['CONTACT_URL'] ?? '');
  if (!contact.ok) throw new Error(`CONTACT_URL: ${explain(contact.reason)}`);
  return Response.json({ contact: contact.value });
}
