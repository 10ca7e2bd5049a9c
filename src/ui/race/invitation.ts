import { t } from '../../i18n/t';
import { formatCode } from '../../race/code';
import { bindCommands } from '../board/commands';
import { bindActions } from '../kit/actions';
import { fill, find } from '../kit/elements';
import { drawQrCode, isLoopback } from '../kit/qr-code';
import { copyText, shareLines, type Say } from '../kit/share';
import { fullLink, raceAddress } from '../shell/addresses';

/** The three ways into a room. From here on the page's own address is the link. */
export function showInvitation(code: string, say: Say): void {
  const link = fullLink(raceAddress(formatCode(code)));
  history.replaceState(null, '', link);
  fill(document, { code: formatCode(code) });
  drawQrCode(link);
  find('#loopback', HTMLElement).hidden = !isLoopback();
  bindCommands({
    'copy-invitation': { run: () => copyText(link, say, t.kit.linkCopied()), isShown: () => true },
  });
  bindActions({ 'share-invitation': () => shareLines([t.race.shared(), link], say) });
}
