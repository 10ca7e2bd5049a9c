import { parseDealNumber } from '../../core/deal';
import { splitMoves } from '../../core/replay';
import { fail, ok, type Result } from '../../core/result';
import { parseGameId } from '../../games/catalogue';
import type { Reviewed } from '../../review/link';
import { fill, find, onActions, openSheet } from '../elements';
import { reviewAddress } from '../review-address';

const gameList = (): HTMLSelectElement => find('#choice-game', HTMLSelectElement);
const dealField = (): HTMLInputElement => find('#paste-deal', HTMLInputElement);

/** An illegal move is left for the review to point out, beside the moves that came before it. */
function readForm(): Result<Reviewed> {
  const game = parseGameId(gameList().value);
  if (!game.ok) return game;
  const deal = dealField().value.trim()
    ? parseDealNumber(dealField().value)
    : fail('Give the number of the deal.');
  if (!deal.ok) return deal;
  const moves = splitMoves(find('#paste-moves', HTMLTextAreaElement).value);
  if (!moves.ok) return moves;
  if (moves.value.length === 0) return fail('There are no moves in the list.');
  return ok({ game: game.value, deal: deal.value, moves: moves.value });
}

/** A pasted list is most often another way through the deal on show, or a mended copy of it. */
export function suggestDeal({ game, deal }: Reviewed): void {
  gameList().value = game.id;
  dealField().value = String(deal);
}

export function wirePaste(): void {
  const sheet = find('#paste', HTMLDialogElement);
  onActions({ paste: openSheet.bind(null, 'paste') });
  find('#paste-form', HTMLFormElement).addEventListener('submit', (event) => {
    event.preventDefault();
    const reviewed = readForm();
    fill(sheet, { problem: reviewed.ok ? '' : reviewed.reason });
    if (!reviewed.ok) return;
    sheet.close();
    location.assign(reviewAddress(reviewed.value));
  });
}
