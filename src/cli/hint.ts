import { formatLine } from '../core/notation';
import type { Game } from '../games/catalogue';
import { hintWords, reasonWords } from '../i18n/reasons';
import { t } from '../i18n/t';
import { percentOf } from '../review/chances';
import { adviserFor } from './adviser';
import { parseMoveList } from '../review/solutions/list';
import { lineAfter, startOf, type GameOptions } from './starts';
import { orUsageError } from './usage-error';

/** A thousandth is finer than any estimate, and a chance that is not certain never rounds to 0 or 1. */
export const shownChance = ({ showsChance }: Game, chance: number | null): number | null =>
  showsChance && chance !== null ? Number(chance.toFixed(3)) : null;

export async function hint(game: Game, deal: string | undefined, options: GameOptions): Promise<void> {
  const start = await startOf(game, deal, options);
  const line = lineAfter(game, start, orUsageError(parseMoveList(options.after ?? '')));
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
  if (options.json) {
    const chance = shownChance(game, tip.chance);
    console.log(JSON.stringify({ move, reason, chance, plan: plan.join(' '), code: tip.reason.code }));
    return;
  }
  console.log(first ? `${move}: ${hintWords(line.end, first, tip.reason)}` : reason);
  if (plan.length > 1) console.log(`The plan: ${plan.join(' ')}`);
  if (first && tip.chance !== null && adviser.estimates && game.showsChance)
    console.log(`The coach estimates its chance of winning at ${percentOf(tip.chance)}%.`);
}
