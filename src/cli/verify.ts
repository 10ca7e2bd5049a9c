import { dealPosition, parseDealNumber } from '../core/deal';
import { replay, splitMoves } from '../core/replay';
import { parseGameId } from '../games/catalogue';
import { explain } from '../i18n/explain';
import { t } from '../i18n/t';
import { readText } from './read-text';
import { orUsageError } from './usage-error';

export async function verify(
  gameId: string,
  dealText: string,
  file: string | undefined,
  options: { json?: true },
): Promise<void> {
  const { rules } = orUsageError(parseGameId(gameId));
  const deal = orUsageError(parseDealNumber(dealText));
  if (file === undefined && process.stdin.isTTY)
    console.error('Type the moves, then Ctrl+D (on Windows, Ctrl+Z and Enter).');
  const tokens = orUsageError(splitMoves(await readText(file)));
  const { moves, end, fault } = replay(rules, dealPosition(rules, deal), tokens);
  const won = !fault && rules.isWon(end);
  const { length } = moves;
  if (options.json)
    console.log(
      JSON.stringify({ legal: !fault, won, length, at: fault?.at, reason: fault && explain(fault.cause) }),
    );
  else if (fault) console.log(explain(fault));
  else console.log(`${won ? 'Won in' : 'Legal, but not won after'} ${t.games.moveCount({ moves: length })}.`);
  process.exitCode = won ? 0 : 1;
}
