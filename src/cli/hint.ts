import { formatMove } from '../core/notation';
import type { Game } from '../games/catalogue';
import { worded } from '../i18n/explain';
import { sentences } from '../i18n/joining';
import { adviceWords } from '../i18n/moves';
import { t } from '../i18n/t';
import { percentOf } from '../review/chances';
import { adviserFor } from './adviser';
import { parseMoveList } from '../review/solutions/list';
import { lineAfter, startOf, type GameOptions } from './starts';
import { orUsageError } from './usage-error';

/** A thousandth is finer than any estimate, and a chance that is not certain never rounds to 0 or 1. */
export const roundChance = (chance: number): number => Number(chance.toFixed(3));

export async function hint(game: Game, deal: string | undefined, options: GameOptions): Promise<void> {
  const start = await startOf(game, deal, options);
  const line = lineAfter(game, start, orUsageError(parseMoveList(options.after ?? '')));
  const adviser = adviserFor(game);
  const tip = await adviser.tip(line);
  const move = tip.move ? formatMove(game.rules, line.end, tip.move) : '';
  const ifNone = game.rules.isWon(line.end)
    ? t.help.refusal['already-won']()
    : tip.chance === null
      ? 'The solver cannot tell if this can be won.'
      : !adviser.estimates && t.review.position.lost();
  const reason = (!tip.move && ifNone) || worded(t.reasons.of, tip.reason);
  if (options.json) {
    const chance = tip.chance === null ? null : roundChance(tip.chance);
    console.log(JSON.stringify({ move, reason, chance, code: tip.reason.code }));
    return;
  }
  console.log(sentences(tip.move && `${move}: ${adviceWords(line.end, tip.move)}`, reason));
  if (tip.move && tip.chance !== null && adviser.estimates)
    console.log(`The coach estimates its chance of winning at ${percentOf(tip.chance)}%.`);
}
