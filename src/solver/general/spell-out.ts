import { aimedCarry } from '../../core/targets';
import { applyMove } from '../../core/moves';
import { isEmpty, topOf, type Place, type PlaceKind, type Position } from '../../core/position';
import { carry, USE_STOCK, type Move, type Rules } from '../../core/rules';
import { sourceOf, STOCK_MOVE, targetOf } from '../search/space';
import type { Board } from './board';
import { depthOf, HOME } from './shape';

/** The game's own moves for one of a board's, from the position that the board shows. */
function movesFor(rules: Rules, board: Board, position: Position, move: number): Move[] {
  if (move === STOCK_MOVE) return [USE_STOCK];
  const { shape } = board;
  const [from, to, depth] = [sourceOf(move), targetOf(move), depthOf(move)];
  const find = (kind: PlaceKind, test: (place: Place) => boolean = Boolean): number =>
    position.findIndex((place) => place.kind === kind && test(place));
  const card = from === HOME ? depth : board.cards[board.starts[from]! + depth];
  const hasCard = (place: Place): boolean => !isEmpty(place) && shape.codeOf(topOf(place)!) === card;
  const sources = {
    [HOME]: find('foundation', hasCard),
    [shape.cellPlace]: find('cell', hasCard),
    [shape.reservePlace]: find('reserve'),
    [shape.packPlace]: find('waste'),
  };
  const run = {
    from: sources[from] ?? find('pile') + from,
    count: from < shape.piles ? board.sizeOf(from) - depth : 1,
  };
  const draws = Array<Move>(from === shape.packPlace && shape.isEndless ? board.usesTo(depth) : 0).fill(
    USE_STOCK,
  );
  if (to !== HOME)
    return [...draws, carry(run, to < shape.piles ? find('pile') + to : find('cell', isEmpty))];
  const drawn = draws.reduce(applyMove.bind(null, rules), position);
  return [...draws, aimedCarry(rules, drawn, run, find('foundation'))];
}

/** The game's own moves for a line of a search, with the safe moves and the uses of the stock that it stands for. */
export function spellOut(rules: Rules, board: Board, start: Position, line: readonly number[]): Move[] {
  const moves: Move[] = [];
  let position = start;
  board.lay(start);
  board.onMove = (made): void => {
    for (const move of movesFor(rules, board, position, made)) {
      moves.push(move);
      position = applyMove(rules, position, move);
    }
  };
  board.playSafeMoves();
  for (const move of line) board.play(move);
  board.onMove = undefined;
  return moves;
}
