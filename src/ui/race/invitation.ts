import { encode } from 'uqr';
import { t } from '../../i18n/t';
import { formatCode } from '../../race/code';
import { bindCommands } from '../board/commands';
import { bindActions } from '../kit/actions';
import { fill, find } from '../kit/elements';
import { copyText, shareLines, type Say } from '../kit/share';
import { fullLink, raceAddress } from '../shell/addresses';

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

function drawQrCode(text: string): void {
  const { size, data } = encode(text, { border: 3, ecc: 'M' });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  find('#qr', SVGElement).setAttribute('viewBox', `0 0 ${size} ${size}`);
  find('#qr path', SVGElement).setAttribute('d', squares.join(''));
}

/** The three ways into a room. From here on the page's own address is the link. */
export function showInvitation(code: string, say: Say): void {
  const link = fullLink(raceAddress(formatCode(code)));
  history.replaceState(null, '', link);
  fill(document, { code: formatCode(code) });
  drawQrCode(link);
  find('#loopback', HTMLElement).hidden = !LOOPBACK.test(location.hostname);
  bindCommands({
    'copy-invitation': { run: () => copyText(link, say, t.kit.linkCopied()), isShown: () => true },
  });
  bindActions({ 'share-invitation': () => shareLines([t.race.shared(), link], say) });
}
