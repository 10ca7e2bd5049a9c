import { applyMove, applyMoves } from '../../src/core/moves';
import { dealPosition } from '../../src/core/deal';
import { formatLine } from '../../src/core/notation';
import { cardsOf, isEmpty, placeAt, placesOf, type Position } from '../../src/core/position';
import { replay } from '../../src/core/replay';
import type { Move, Rules } from '../../src/core/rules';
import { gameWithId, type Game } from '../../src/games/catalogue';
import { aimOf, startOf, tokensIn, type Puzzle } from '../../src/play/puzzle';
import type { Row } from '../../src/puzzles/shipped';
import { isQuickToJudge, withAim } from './aims';
import { isChore } from './chores';
import { IN_SIGHT } from './in-sight';
import type { Kind } from './kinds';
import { isObvious, ratingOf } from './ladder';
import { withOnlyMove } from './only-moves';

/** Two puzzles are near twins if their solutions take the same ranks to the same kinds of place. */
export const shapeOf = (rules: Rules, start: Position, line: readonly Move[]): string =>
  line
    .map((move, made) => {
      const position = applyMoves(rules, start, line.slice(0, made));
      return move.kind === 'carry' && [cardsOf(position, move)[0]?.rank, placeAt(position, move.to).kind];
    })
    .join();

/** The first position of a deal that makes a good puzzle of this kind. Its shape is added to those that are taken. */
function makePuzzle(
  game: Game,
  kind: Kind,
  deal: number,
  length: number,
  shapes: Set<string>,
): Row | undefined {
  const { rules } = game;
  const aim = aimOf(kind);
  const inSight = aim && kind.hidesCards && IN_SIGHT[aim]?.(game, deal, ...kind.lengths);
  for (const found of inSight ?? (aim ? withAim(game, deal, aim, length) : withOnlyMove(game, deal))) {
    const { from, start, line } = found;
    const [first] = line;
    const shape = shapeOf(rules, start, line);
    const isRoomy = placesOf(start, 'pile').filter(isEmpty).length > (kind.mostEmptyPiles ?? Infinity);
    if (!first || isRoomy || shapes.has(shape)) continue;
    if (!kind.isForBeginners && isChore(rules, kind.goal, found)) continue;
    const task = { rules, start, aim, answer: applyMove(rules, start, first), length: line.length };
    if (
      isObvious(task, kind.mostLuck) !== (kind.isForBeginners ?? false) ||
      (aim && !isQuickToJudge(game, aim, found))
    )
      continue;
    shapes.add(shape);
    const before = formatLine(rules, dealPosition(rules, deal), from).join(' ');
    return [game.id, deal, before, kind.goal, formatLine(rules, start, line).join(' '), ratingOf(task)];
  }
  return undefined;
}

/** Past the deals of new games and of the dailies, so that no puzzle gives one of those away. */
const FIRST_DEAL = 20_000_001;
const DEALS_FOR_KIND = 1_000_000;

/** A kind's puzzles, one to a deal, and none a near twin of one that the set has. */
export function* puzzlesOfKind(kind: Kind, place: number, set: readonly Puzzle[]): Generator<Row> {
  const game = gameWithId(kind.game);
  if (!game) return;
  const [fewest, most] = kind.lengths;
  const shapes = new Set(
    set
      .filter((puzzle) => puzzle.game === kind.game && puzzle.goal === kind.goal)
      .map((puzzle) => {
        const start = startOf(game.rules, puzzle);
        return shapeOf(game.rules, start, replay(game.rules, start, tokensIn(puzzle.line)).moves);
      }),
  );
  const wanted = shapes.size + kind.count;
  for (let deal = FIRST_DEAL + place * DEALS_FOR_KIND; shapes.size < wanted; deal++) {
    const row = makePuzzle(game, kind, deal, fewest + (deal % (most - fewest + 1)), shapes);
    if (row) yield row;
  }
}
