// A process that has a finished coach play or grade the deals that it is sent, one at a time.
import { COACHES, coachFor } from '../../src/coach/coaches';
import { playOut } from '../../src/coach/dealer';
import { easeOf } from '../../src/coach/grade';
import { trainedFor } from '../../src/coach/trained';
import { dealPosition } from '../../src/core/deal';
import { formatLine } from '../../src/core/notation';
import { gameWithId } from '../../src/games/catalogue';
import { atOnce } from '../../src/solver/solve';
import { quickWin } from '../deals/quick-deals';
import { luckIn } from './luck';
import type { Jobs, Played } from './played';

const [id, job] = process.argv.slice(2) as [string, keyof Jobs];
const game = gameWithId(id)!;
const { rules } = game;
const coach = coachFor(game);
/** The nearer a glance comes to the coach's own search, the more of the luck it finds. */
const glance = { positions: Math.max(100, trainedFor(COACHES, game).thought.positions >> 6), endings: 3 };

function play(deal: number): Played {
  const start = dealPosition(rules, deal);
  const began = performance.now();
  const { won, chances, ...line } = atOnce(playOut(coach, start));
  const ms = performance.now() - began;
  const luck = luckIn(rules, coach.mind, line, glance, deal);
  const deserved = luck.map((_, at) => luck.slice(at).reduce((result, part) => result - part, Number(won)));
  return { deal, won, moves: formatLine(rules, start, line.moves).join(' '), chances, deserved, ms };
}

const ease = (deal: number): number | null =>
  quickWin(game, deal) ? atOnce(easeOf(coach, dealPosition(rules, deal))) : null;

process.on('message', (deal: number) => process.send?.({ result: { play, ease }[job](deal) }));
