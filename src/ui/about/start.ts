import { CONTACT_FILE, parseContact } from '../../core/contact';
import { t } from '../../i18n/t';
import { bindActions } from '../kit/actions';
import { find } from '../kit/elements';
import { copyText } from '../kit/share';
import { pageAddress } from '../shell/addresses';
import { openSitePage } from '../features/site-page';
import { problemReport } from './report';

/** Read when the page opens, so that an owner can set it without building the site. */
async function showContact(): Promise<void> {
  const { contact } = (await (await fetch(pageAddress(CONTACT_FILE))).json()) as { contact: unknown };
  const link = parseContact(typeof contact === 'string' ? contact : '');
  if (link.ok && link.value)
    Object.assign(find('#contact', HTMLAnchorElement), { href: link.value, hidden: false });
}

// Made ahead, because Safari lets a page copy only in the very moment of a press.
let report = '';
const { notices } = openSitePage(async (app) => {
  report = await problemReport(find('#version', HTMLElement).textContent, app);
});
bindActions({ 'copy-report': () => copyText(report, notices.say, t.about.reportCopied()) });
// Offline there is nobody to contact.
showContact().catch(() => undefined);
