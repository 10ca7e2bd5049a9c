import { dealPosition, parseDealNumber } from '../../core/deal';
import { describeFault, replay, splitMoves } from '../../core/replay';
import { fail, ok, type Result } from '../../core/result';
import { parseGameId } from '../../games/catalogue';
import type { Reviewed } from '../../review/link';
import { fill, find, onActions } from '../kit/elements';
import { reviewAddress } from '../shell/review-address';
import { openSheet } from '../kit/sheets';

const gameList = (): HTMLSelectElement => find('#choice-game', HTMLSelectElement);
const dealField = (): HTMLInputElement => find('#paste-deal', HTMLInputElement);

/** Gives the address to go to. A later move that is illegal is left for the review, which shows those before it. */
function readForm(): Result<string> {
  const text = find('#paste-moves', HTMLTextAreaElement).value;
  const [, fragment] = /\/review\/?(#\S+)/.exec(text) ?? [];
  if (fragment) return ok(fragment);
  const game = parseGameId(gameList().value);
  if (!game.ok) return game;
  const deal = dealField().value.trim()
    ? parseDealNumber(dealField().value)
    : fail('Give the number of the deal.');
  if (!deal.ok) return deal;
  const moves = splitMoves(text);
  if (!moves.ok) return moves;
  if (moves.value.length === 0) return fail('There are no moves in the list.');
  const { rules } = game.value;
  const { fault } = replay(rules, dealPosition(rules, deal.value), moves.value.slice(0, 1));
  return fault
    ? fail(describeFault(fault))
    : ok(reviewAddress({ game: game.value, deal: deal.value, moves: moves.value }));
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
    const address = readForm();
    fill(sheet, { problem: address.ok ? '' : address.reason });
    if (!address.ok) return;
    sheet.close();
    location.assign(address.value);
  });
}
