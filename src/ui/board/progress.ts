import { chainIn, landmarkOf, peaksCleared, rowsCleared } from '../../core/clearing';
import { t } from '../../i18n/t';
import type { MidEnd } from '../../play/mid-end';
import type { Change } from '../../play/state';

/* What a player builds up in a clearing game. */

/** Pairs make no chain. */
export const chainOf = ({ game, line }: MidEnd): number =>
  game.rules.clears === 'neighbours' ? chainIn(line.value) : 0;

/** The peak or row that a change has cleared: its words with the bonus, and the place of its last card. */
export function landmarkIn(
  { game, position }: MidEnd,
  change: Change,
): { text: string; place: number } | undefined {
  if (change.kind !== 'moved' || change.move.kind !== 'carry') return undefined;
  const { before, move } = change;
  const [landmark, { points }] = [landmarkOf(before, position.value), game.declared];
  if (!landmark) return undefined;
  const bonus =
    points?.for === 'chains'
      ? points.peaks[peaksCleared(before)]
      : points?.for === 'removals' && points.rows[rowsCleared(before)];
  const text = t.table.landmark({ landmark, bonus: Number(bonus ?? 0) });
  return { text, place: before[move.from]?.spot ? move.from : move.to };
}
