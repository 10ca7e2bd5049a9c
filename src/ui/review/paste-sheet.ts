import { explain } from '../../i18n/explain';
import type { Reviewed } from '../../review/link';
import { parsePasted } from '../../review/pasted';
import { bindCommands } from '../board/commands';
import { fill, find } from '../kit/elements';
import { openSheet } from '../kit/sheets';
import { reviewAddress } from '../shell/addresses';

const gameList = (): HTMLSelectElement => find('#choice-game', HTMLSelectElement);
const dealField = (): HTMLInputElement => find('#paste-deal', HTMLInputElement);

/** A pasted list is most often another way through the deal on show, or a mended copy of it. */
export function suggestDeal({ game, deal }: Reviewed): void {
  gameList().value = game.id;
  dealField().value = String(deal);
}

export function offerPaste(): void {
  const sheet = find('#paste', HTMLDialogElement);
  bindCommands({ paste: openSheet.bind(null, 'paste') });
  find('#paste-form', HTMLFormElement).addEventListener('submit', (event) => {
    event.preventDefault();
    const moves = find('#paste-moves', HTMLTextAreaElement).value;
    const fragment = parsePasted({ game: gameList().value, deal: dealField().value, moves });
    fill(sheet, { problem: fragment.ok ? '' : explain(fragment.reason) });
    if (!fragment.ok) return;
    sheet.close();
    location.assign(reviewAddress(fragment.value));
  });
}
