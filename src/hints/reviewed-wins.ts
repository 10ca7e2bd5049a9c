import type { Analysis } from '../core/analysis';
import { dealPosition } from '../core/deal';
import type { Position } from '../core/position';
import { replay } from '../core/replay';
import type { Rules } from '../core/rules';
import type { GameRecord } from '../play/record';

export interface KnownWin {
  readonly from: Position;
  readonly line: readonly string[];
}

/** The wins that reviews of a deal have shown, each from where a practice begins or leaves the reviewed game. */
export function reviewedWins(
  rules: Rules,
  { deal, origin, steps }: GameRecord,
  reviews: readonly Analysis[],
): KnownWin[] {
  const given = steps
    .slice(0, origin.kind === 'practice' ? origin.from : 0)
    .flatMap((step) => step.split(' '));
  const { positions } = replay(rules, dealPosition(rules, deal), given);
  return reviews.map((analysis) => {
    let shared = 0;
    while (shared < given.length && given[shared] === analysis.moves[shared]) shared++;
    return { from: positions[shared] ?? [], line: analysis.lineFrom(shared) };
  });
}
