import { addressIn } from '../../play/links';
import { pageAddress } from './addresses';

/** An installed app has no address bar, so a box stands in for one. Returns whether the text had a link of ours. */
export function openPastedLink(text: string): boolean {
  const address = addressIn(text, location.host + pageAddress(''));
  if (address !== undefined) location.assign(pageAddress(address));
  return address !== undefined;
}
