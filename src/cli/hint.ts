import { formatLine } from '../core/notation';
import type { Position } from '../core/position';
import { isUsual } from '../core/usual';
import type { Game } from '../games/catalogue';
import { hintWords, reasonWords } from '../i18n/reasons';
import { t } from '../i18n/t';
import { percentOf } from '../review/chances';
import { adviserFor } from './adviser';
import { parseMoveList } from '../review/solutions/list';
import { lineAfter, startOf, type GameOptions, type Start } from './starts';
import { orUsageError, UsageError } from './usage-error';

/**
 * A thousandth is finer than any estimate, and a chance that is not certain never rounds to 0 or 1. The coach has no
 * estimate for a table that no deal could come to.
 */
export function shownChance(
  { showsChance, rules, adviser }: Game,
  position: Position,
  chance: number | null,
): number | null {
  const isShown = showsChance && chance !== null && (adviser === 'solver' || isUsual(rules, position));
  return isShown ? Number(chance.toFixed(3)) : null;
}

/** Whether a card that is not known has been turned up or moved since the start. */
const uncovers = ({ position: start, standIns = [] }: Start, position: Position): boolean =>
  position.some(({ cards, faceDown }, at) =>
    cards.some(
      (card, depth) => standIns.includes(card) && (depth >= faceDown || start[at]?.cards[depth] !== card),
    ),
  );

export async function hint(game: Game, deal: string | undefined, options: GameOptions): Promise<void> {
  const start = await startOf(game, deal, { ...options, takesUnknown: true });
  const line = lineAfter(game, start, orUsageError(parseMoveList(options.after ?? '')));
  if (line.positions.some((position) => uncovers(start, position)))
    throw new UsageError(
      'The moves of --after bring up a card that is given as ??. Give the position after them.',
    );
  const adviser = adviserFor(game);
  const tip = await adviser.tip(line);
  const [first] = tip.plan;
  const plan = formatLine(game.rules, line.end, tip.plan.slice(0, tip.reason.moves));
  const [move = ''] = plan;
  const ifNone = game.rules.isWon(line.end)
    ? t.help.refusal['already-won']()
    : tip.chance === null
      ? 'The solver cannot tell if this can be won.'
      : !adviser.estimates && t.review.position.lost();
  const reason = (!first && ifNone) || reasonWords(tip.reason);
  const chance = shownChance(game, line.end, tip.chance);
  if (options.json) {
    console.log(JSON.stringify({ move, reason, chance, plan: plan.join(' '), code: tip.reason.code }));
    return;
  }
  console.log(first ? `${move}: ${hintWords(line.end, first, tip.reason)}` : reason);
  if (plan.length > 1) console.log(`The plan: ${plan.join(' ')}`);
  if (first && tip.chance !== null && chance !== null && adviser.estimates)
    console.log(`The coach estimates its chance of winning at ${percentOf(tip.chance)}%.`);
}
