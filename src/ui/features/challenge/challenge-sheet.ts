import type { Result } from '../../../core/result';
import { worded, type Coded } from '../../../i18n/explain';
import { t } from '../../../i18n/t';
import type { Settings } from '../../../play/settings';
import { fill, find } from '../../kit/elements';
import { copyText, shareLines } from '../../kit/share';
import { openSheet } from '../../kit/sheets';
import { fullLink, raceAddress } from '../../shell/addresses';
import { chance } from '../../shell/device';

/** Makes the link under a name. */
type Sign = (
  name: string,
) => Result<
  { readonly fragment: string; readonly moves: number; readonly others: number; readonly assisted: boolean },
  Coded<typeof t.invite.problem>
>;

/** The player, as a challenge link names them. */
export const senderOf = (
  settings: Settings,
): { settings: Settings; randomId: () => string; nameless: string } => ({
  settings,
  randomId: chance.id,
  nameless: t.invite.nameless(),
});

/** Shows the link, which follows the name as it is typed. Resolves when the sheet is closed. */
export function openChallengeSheet(sign: Sign, knownName: string): Promise<unknown> {
  const sheet = find('#challenge', HTMLDialogElement);
  const name = find('input', HTMLInputElement, sheet);
  const link = find('[readonly]', HTMLInputElement, sheet);
  const say = (note: string, isProblem = false): void => {
    fill(sheet, { note });
    find('#challenge-note', HTMLElement).classList.toggle('problem', isProblem);
  };
  const showLink = (): void => {
    const signed = sign(name.value);
    link.value = signed.ok ? fullLink(raceAddress(signed.value.fragment)) : '';
    name.setAttribute('aria-invalid', String(!signed.ok && signed.reason.code !== 'win-too-long'));
    if (signed.ok) fill(sheet, { invitation: t.invite.holds(signed.value) });
    say(signed.ok ? '' : worded(t.invite.problem, signed.reason), !signed.ok);
  };
  name.value = knownName;
  name.oninput = showLink;
  link.onfocus = link.select.bind(link);
  find('[data-copy]', HTMLElement, sheet).onclick = (): void => {
    if (link.value) void copyText(link.value, say, t.kit.linkCopied());
  };
  find('[data-share]', HTMLElement, sheet).onclick = (): void => {
    if (link.value) void shareLines([t.invite.shared(), link.value], say);
  };
  showLink();
  openSheet('challenge');
  if (knownName === '') name.focus();
  return new Promise((resolve) => (sheet.onclose = resolve));
}
