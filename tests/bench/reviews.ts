import { WORKER_BYTES } from '../../src/solver/question';
import { scatter } from '../../src/solver/search/space';
import { analyse, sloppyWin } from '../support/reviewing';
import { FEWEST_MOVES, range } from '../support/solving';
import { percentile, report } from './figures';

/** A win of 100 moves or a few more, in which about every other move is an arbitrary one. */
function longWin(deal) {
  for (let attempt = 0; ; attempt++) {
    const choices = range(1, 200).map((turn) => scatter(deal * 1e6 + attempt * 1000 + turn) >>> 0);
    const moves = sloppyWin(
      deal,
      choices.map((choice) => (choice % 100 < 45 ? choice >>> 8 : null)),
    );
    if (moves.length >= 100 && moves.length <= 110) return moves;
  }
}

export function reviews() {
  const runs = range(1, 30).map((deal) => {
    const moves = longWin(deal);
    const now = () => performance.now();
    const start = now();
    let firstMs;
    const onNote = (analysis) => {
      if (analysis.costOf(moves.length - 1) !== undefined) firstMs ??= now() - start;
    };
    const analysis = analyse('spidercells', deal, moves, {
      limits: { mostBytes: WORKER_BYTES, now },
      onNote,
    });
    const wasted = moves.reduce((sum, _, move) => sum + analysis.costOf(move), 0);
    return { firstMs, ms: now() - start, addsUp: wasted === moves.length - FEWEST_MOVES[deal - 1] };
  });
  const times = runs.map(({ ms }) => ms);
  const figures = {
    'costs add up': runs.filter(({ addsUp }) => addsUp).length,
    'slowest first cost ms': Math.max(...runs.map(({ firstMs }) => firstMs)),
    'median ms': percentile(times, 0.5),
    'slowest ms': Math.max(...times),
  };
  report(
    'spidercells 1-30, review of a 100-move win',
    figures,
    figures['costs add up'] === runs.length &&
      figures['slowest first cost ms'] <= 1000 &&
      figures['slowest ms'] <= 10_000,
  );
}
