import { isLayout, numberOf } from '../../core/deal';
import { gameWithId } from '../../games/catalogue';
import { explainList } from '../../i18n/explain-list';
import type { Reviewed } from '../../review/link';
import { dealNamedIn, likelyGame, parsePasted } from '../../review/pasted';
import { parseMoveList } from '../../review/solutions/list';
import type { Database } from '../../storage/database';
import { playedGames } from '../../storage/played';
import { bindCommands } from '../board/commands';
import { GameList } from '../features/game-list';
import { fill, find } from '../kit/elements';
import { openSheet } from '../kit/sheets';
import { reviewAddress } from '../shell/addresses';

const games = new GameList();
const dealField = (): HTMLInputElement => find('#paste-deal', HTMLInputElement);

let shownLayout: string | undefined;

/** A pasted list is most often another way through the deal on show, or a mended copy of it. */
export function suggestDeal({ game, deal }: Reviewed): void {
  games.choose(game.id);
  dealField().value = String(numberOf(deal) || '');
  shownLayout = isLayout(deal) ? deal : undefined;
}

/** A title that names the deal fills in its number. A layout has none, and empties the box. */
function fillInFrom(text: string): void {
  const [list, chosen] = [parseMoveList(text), gameWithId(games.select.value)];
  if (!list.ok || !chosen) return;
  // Only FreeCell has catalogues. The player can still choose otherwise.
  const isPublished = (list.value.title ?? list.value.layout) !== undefined && !/spidercells/i.test(text);
  const game = likelyGame(chosen, list.value, isPublished && location.hash === '');
  const named = dealNamedIn(game, list.value);
  games.choose(game.id);
  if (named) dealField().value = named.ok ? String(numberOf(named.value) || '') : (list.value.title ?? '');
}

export function offerPaste(database: Database): void {
  const sheet = find('#paste', HTMLDialogElement);
  bindCommands({
    paste: async () => {
      games.shortenTo(await playedGames(database));
      openSheet('paste');
    },
  });
  const field = find('#paste-moves', HTMLTextAreaElement);
  let lastRead = '';
  field.addEventListener('input', () => {
    // Text that is inserted, and not pasted, can bring an event for each of its lines.
    if (field.value !== lastRead) fillInFrom(field.value);
    lastRead = field.value;
  });
  find('#paste-form', HTMLFormElement).addEventListener('submit', (event) => {
    event.preventDefault();
    const fragment = parsePasted(
      { game: games.select.value, deal: dealField().value, moves: field.value },
      shownLayout,
    );
    fill(sheet, { problem: fragment.ok ? '' : explainList(fragment.reason) });
    if (!fragment.ok) return;
    sheet.close();
    location.assign(reviewAddress(fragment.value));
  });
}
