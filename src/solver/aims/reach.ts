import { likenessOf, reaching, type AimQuestion } from '../../core/aim';
import { safeMove } from '../../core/autoplay';
import { longestChain } from '../../core/chains';
import { applyMove } from '../../core/moves';
import { formatLine } from '../../core/notation';
import type { Position } from '../../core/position';
import { UNKNOWN, type Answer } from '../../core/question';
import type { Move, Rules } from '../../core/rules';
import { usefulMoves } from '../../core/targets';
import type { Game } from '../../games/catalogue';
import type { Search } from '../search/space';
import { strategyOf } from '../solve';
import { boundFor } from './bounds';

type Found = Search<readonly Move[] | undefined>;

/** IDA* through the real rules. It yields once for each position that it looks into. */
function* deepen(rules: Rules, { position: start, aim, within }: AimQuestion): Found {
  const [isReached, bound] = [reaching(rules, aim, start), boundFor(rules, aim)];
  /** For each position, the most moves that it has been searched with. */
  const searched = new Map<string, number>();

  function* probe(position: Position, left: number): Found {
    const likeness = likenessOf(position);
    if ((searched.get(likeness) ?? 0) >= left) return undefined;
    searched.set(likeness, left);
    yield;
    // A card that the table has no more use for has to go home anyway, and now is as good as later.
    const safe = aim === 'win' && safeMove(rules, position);
    for (const move of safe ? [safe] : usefulMoves(rules, position)) {
      const next = applyMove(rules, position, move);
      if (isReached(next)) return [move];
      const rest = left > 1 && bound(next) < left && (yield* probe(next, left - 1));
      if (rest) return [move, ...rest];
    }
    return undefined;
  }

  for (let moves = Math.max(1, bound(start)); moves <= within; moves++) {
    const line = yield* probe(start, moves);
    if (line) return line;
  }
  return undefined;
}

function* chainOf(rules: Rules, { position, within }: AimQuestion): Found {
  yield;
  const chain = longestChain(rules, position, within);
  return chain.length === within ? chain : undefined;
}

/** The shortest line that reaches an aim, or nothing once it is proved that none is short enough. */
export function reach(game: Game, question: AimQuestion, mostBytes: number): Found {
  const { position, aim, within } = question;
  if (aim === 'longest-chain') return chainOf(game.rules, question);
  const prove = aim === 'win' && strategyOf(game, position).prover?.(position, mostBytes);
  return prove ? prove(position, within + 1) : deepen(game.rules, question);
}

/** Here `winnable` means that the aim can be reached in time, and `unwinnable` that it cannot. */
export function* answerAim(game: Game, question: AimQuestion, mostBytes: number): Search<Answer> {
  const line = yield* reach(game, question, mostBytes);
  return line
    ? { verdict: 'winnable', moves: formatLine(game.rules, question.position, line), optimal: true }
    : { ...UNKNOWN, verdict: 'unwinnable' };
}
