import { encode } from 'uqr';
import { find } from './elements';

/** Draws into a `QrCode.astro`. */
export function drawQrCode(text: string, within: ParentNode = document): void {
  const { size, data } = encode(text, { border: 3, ecc: text.length > 200 ? 'L' : 'M' });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  find('.qr', SVGElement, within).setAttribute('viewBox', `0 0 ${size} ${size}`);
  find('.qr path', SVGElement, within).setAttribute('d', squares.join(''));
}

/** Whether a link to this site would lead nowhere on another device. */
export const isLoopback = (): boolean => /^(localhost|127(\.\d+){3}|\[::1\])$/.test(location.hostname);
