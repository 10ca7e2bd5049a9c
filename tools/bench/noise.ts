import { coachFor } from '../../src/coach/coaches';
import { remarksOn } from '../../src/coach/remarks';
import { isHarmless } from '../../src/core/explain/harmless';
import { isSameMove } from '../../src/core/rules';
import { hasShownStock, positionOf, viewOf } from '../../src/core/view';
import { changeAt, decisionsIn, isCostly, LEAST_LOSS, NOISE, type Swing } from '../../src/review/chances';
import { gameOf } from '../../tests/support/games';
import { range } from '../../tests/support/solving';
import { weakGame } from '../../tests/support/weak-player';
import { percentile, report } from './figures';

/** Spider's coach is the slower, so it gets fewer deals. */
const DEALS = { 'klondike-1': 16, 'klondike-3': 16, 'spider-1': 1, 'spider-2': 2, 'spider-4': 2 };
const MOST_MOVES = 100;
/** The share of moves that cost nothing which the thresholds may take for costly. */
const FALSE_ALARMS = 0.01;

interface Sample {
  /** The estimate across moves that give up nothing, so that any change is noise. */
  readonly harmless: Swing[];
  readonly decisions: Swing[];
}

function sampleOf(id: string, deal: number): Sample {
  const game = gameOf(id);
  const line = weakGame(game.rules, deal, MOST_MOVES);
  const remarks = [...remarksOn(coachFor(game), line)].filter((remark) => remark !== undefined);
  const harmless = line.moves.flatMap((move, at) => {
    const { plan, chance } = remarks[at]!;
    // The coach's own move keeps its plan, and so its estimate. The draw that completes the stock is never judged.
    const completesStock = line.positions.findIndex(hasShownStock) === at + 1;
    if (!plan[0] || isSameMove(plan[0], move) || chance === 1 || completesStock) return [];
    return isHarmless(game.rules, positionOf(game.rules, viewOf(line, at)), plan, move)
      ? changeAt(remarks, at)!
      : [];
  });
  return { harmless, decisions: decisionsIn(remarks, []) };
}

const lossOf = ({ before, after }: Swing): number => before - after;

function figuresOf(samples: readonly Sample[]): Record<string, number> {
  const [harmless, decisions] = [
    samples.flatMap((sample) => sample.harmless),
    samples.flatMap((sample) => sample.decisions),
  ];
  const halvings = harmless.map((swing) => (swing.after <= swing.before / 2 ? lossOf(swing) : 0));
  return {
    'harmless moves': harmless.length,
    'points lost p95': 100 * percentile(harmless.map(lossOf), 0.95),
    p99: 100 * percentile(harmless.map(lossOf), 0.99),
    'most lost in a halving': 100 * Math.max(0, ...halvings),
    'over the thresholds %': (100 * harmless.filter(isCostly).length) / harmless.length,
    'costly decisions a game': decisions.filter(isCostly).length / samples.length,
  };
}

/** `NOISE` should be just over the noisiest game's p99, and `LEAST_LOSS` over what a halving lost. */
export function noise(): void {
  const all = Object.entries(DEALS).flatMap(([id, deals]) => {
    const samples = range(1, deals).map((deal) => sampleOf(id, deal));
    report(`${id} 1-${deals}, noise in reviews of a weak player`, figuresOf(samples));
    return samples;
  });
  const figures = figuresOf(all);
  report(
    `all of those, with thresholds of ${Math.round(NOISE * 100)} and ${Math.round(LEAST_LOSS * 100)} points`,
    figures,
    figures['over the thresholds %']! <= 100 * FALSE_ALARMS,
  );
}
