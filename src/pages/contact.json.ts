import { parseContact } from '../core/contact';

export function GET(): Response {
  const contact = parseContact(process.env['CONTACT_URL'] ?? '');
  if (!contact.ok) throw new Error(`CONTACT_URL: ${contact.reason}`);
  return Response.json({ contact: contact.value });
}
