import { parseDealNumber } from '../core/deal';
import type { Game } from '../games/catalogue';
import { explainList } from '../i18n/explain-list';
import { t } from '../i18n/t';
import { parseMoveList } from '../review/solutions/list';
import { readSolution } from '../review/solutions/reading';
import { MOVE_LIST, readText } from './read-text';
import { startOf, type GameOptions } from './starts';
import { orUsageError, UsageError } from './usage-error';

export async function verify(
  game: Game,
  first: string | undefined,
  second: string | undefined,
  options: GameOptions,
): Promise<void> {
  const { rules } = game;
  // With a layout there is no deal, so the file comes first.
  const [deal, file] =
    options.board !== undefined && second === undefined ? [undefined, first] : [first, second];
  if (options.board === '-' && (file ?? '-') === '-')
    throw new UsageError('The layout and the moves cannot both come from standard input.');
  const start = await startOf(game, deal, options);
  if (file === undefined && process.stdin.isTTY)
    console.error('Type the moves, then Ctrl+D (on Windows, Ctrl+Z and Enter).');
  const list = orUsageError(parseMoveList(await readText(file ?? '-', MOVE_LIST)));
  const { moves, end, fault, reading } = readSolution(rules, start.position, list);
  const won = !fault && rules.isWon(end);
  const { length } = moves;
  if (options.json)
    console.log(
      JSON.stringify({
        legal: !fault,
        won,
        length,
        at: fault?.at,
        reason: fault && explainList('cause' in fault ? fault.cause : fault),
        reading,
      }),
    );
  else if (fault) console.log(explainList(fault));
  else console.log(`${won ? 'Won in' : 'Legal, but not won after'} ${t.games.moveCount({ moves: length })}.`);
  if (reading && !options.json) console.log(t.review.reading[reading]());
  const titled = parseDealNumber(rules, list.title ?? '');
  if (!won && titled.ok && titled.value !== start.deal)
    console.error(`The list's title names deal ${titled.value}.`);
  process.exitCode = won ? 0 : 1;
}
