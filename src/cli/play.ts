import { formatLine } from '../core/notation';
import type { Game } from '../games/catalogue';
import { t } from '../i18n/t';
import { adviserFor } from './adviser';
import { shownChance } from './hint';
import { nameOf, printEach, startsOf, type GameOptions } from './starts';
import { millisecondsSince, tallyOf } from './tally';

export async function play(game: Game, deals: string | undefined, options: GameOptions): Promise<void> {
  const starts = await startsOf(game, deals, options);
  const adviser = adviserFor(game);
  const count = tallyOf(starts.count, ['won', 'lost']);
  await printEach(starts, async (start) => {
    const began = performance.now();
    const { won, chances, ...line } = await adviser.play(start.position);
    const ms = millisecondsSince(began);
    const moves = formatLine(game.rules, start.position, line.moves).join(' ');
    if (options.json)
      return JSON.stringify({
        game: game.id,
        deal: start.deal,
        won,
        moves,
        chances: chances.map((chance, at) => shownChance(game, line.positions[at] ?? [], chance)),
        ms,
      });
    count(won ? 'won' : 'lost');
    return `${nameOf(start)}: ${won ? 'won in' : 'lost after'} ${t.games.moveCount({ moves: chances.length })}.\n${moves}`;
  });
}
