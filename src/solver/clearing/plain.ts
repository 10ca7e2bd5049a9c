import { applyMove, legalMoves } from '../../core/moves';
import { contentsOf, topOf, type Place, type Position } from '../../core/position';
import type { Move, Rules } from '../../core/rules';
import type { Finding, Strategy } from '../strategy';

const BYTES_OF_POSITION = 400;
const POSITIONS_PER_SLICE = 100;

interface Node {
  readonly position: Position;
  readonly moves: readonly Move[];
}

/** For a table too large to be packed: depth first, by the game's own rules. It is slow, and proves no par. */
export function plainStrategy(rules: Rules): Strategy {
  // Cards that have been played make no difference, but for the one that the next must follow.
  const keyOf = (place: Place): string | number | undefined => {
    if (place.kind === 'discard') return '';
    return place.kind === 'waste' && rules.clears === 'neighbours' ? topOf(place)?.rank : contentsOf(place);
  };
  return {
    *search(start, mostBytes): Generator<Finding | undefined, void> {
      const seen = new Set<string>();
      const open: Node[] = [{ position: start, moves: [] }];
      for (let node = open.pop(); node; node = open.pop()) {
        const { position, moves } = node;
        if (rules.isWon(position)) {
          yield moves;
          return;
        }
        if (seen.size === seen.add(position.map(keyOf).join()).size) continue;
        if (seen.size * BYTES_OF_POSITION > mostBytes) return;
        if (seen.size % POSITIONS_PER_SLICE === 0) yield;
        const next = legalMoves(rules, position).map((move) => ({
          position: applyMove(rules, position, move),
          moves: [...moves, move],
        }));
        open.push(...next.reverse().sort((a, b) => rules.workLeft(b.position) - rules.workLeft(a.position)));
      }
      yield 'lost';
    },
  };
}
