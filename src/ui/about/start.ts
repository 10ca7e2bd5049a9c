import { CONTACT_FILE, parseContact } from '../../core/contact';
import { pageAddress } from '../shell/addresses';
import { find, onActions } from '../kit/elements';
import { copyText } from '../kit/share';
import { openPage } from '../shell/site-page';
import { problemReport } from './report';

/** Read when the page opens, so that an owner can set it without building the site. */
async function showContact(): Promise<void> {
  const { contact } = (await (await fetch(pageAddress(CONTACT_FILE))).json()) as { contact: unknown };
  const link = parseContact(typeof contact === 'string' ? contact : '');
  if (link.ok && link.value)
    Object.assign(find('#contact', HTMLAnchorElement), { href: link.value, hidden: false });
}

const page = openPage();
// Made ahead, because Safari lets a page copy only in the very moment of a press.
let report = '';
page.follow(async () => {
  report = await problemReport(find('#version', HTMLElement).textContent, page);
});
onActions({
  'copy-report': () => void copyText(report, page.messages, 'The report is copied. Paste it into a message.'),
});
// Offline there is nobody to contact.
showContact().catch(() => undefined);
