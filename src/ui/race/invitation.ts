import { encode } from 'uqr';
import { formatCode } from '../../race/code';
import { fullLink, raceAddress } from '../shell/addresses';
import { fill, find, onActions } from '../kit/elements';
import type { Messages } from '../kit/notices';
import { copyText, shareText } from '../kit/share';

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

function drawQrCode(text: string): void {
  const { size, data } = encode(text, { border: 3, ecc: 'M' });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  find('#qr', SVGElement).setAttribute('viewBox', `0 0 ${size} ${size}`);
  find('#qr path', SVGElement).setAttribute('d', squares.join(''));
}

/** The three ways into a room. From here on the page's own address is the link. */
export function showInvitation(code: string, messages: Messages): void {
  const link = fullLink(raceAddress(formatCode(code)));
  history.replaceState(null, '', link);
  fill(document, { code: formatCode(code) });
  drawQrCode(link);
  find('#loopback', HTMLElement).hidden = !LOOPBACK.test(location.hostname);
  onActions({
    'copy-invitation': () => void copyText(link, messages, 'The link is copied.'),
    'share-invitation': () =>
      void shareText(`Race me at solitaire. The fewest moves wins.\n${link}`, messages),
  });
}
