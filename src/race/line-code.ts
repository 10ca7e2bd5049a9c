import { base64urlnopad, hex } from '@scure/base';
import { dealPosition, type DealId } from '../core/deal';
import { applyMove, legalMoves } from '../core/moves';
import { formatMove } from '../core/notation';
import type { Position } from '../core/position';
import type { Line, Move, Rules } from '../core/rules';
import type { Game } from '../games/catalogue';

/*
 * A line is one large number, whose digits say which of the legal moves was made at each turn. That takes
 * under a character a move. Links depend on it, so it can never change.
 */

/** Bounds the work that someone else's line can cause. */
export const MOST_LINE_MOVES = 3000;
export const MOST_LINE_LENGTH = 4000;

/** In the order of their notation, which is as lasting as the rules. */
const choicesAt = (rules: Rules, position: Position): [token: string, move: Move][] =>
  legalMoves(rules, position)
    .map((move): [string, Move] => [formatMove(rules, position, move), move])
    .sort(([a], [b]) => (a < b ? -1 : 1));

/** A forced move takes a digit too, so that the number always shrinks as it is read. */
const radixOf = ({ length }: readonly unknown[]): bigint => BigInt(Math.max(2, length));

export function packLine(rules: Rules, { moves, positions }: Line): string {
  const number = moves.reduceRight((rest, move, turn) => {
    const position = positions[turn] ?? [];
    const choices = choicesAt(rules, position);
    const played = formatMove(rules, position, move);
    return rest * radixOf(choices) + BigInt(choices.findIndex(([token]) => token === played));
  }, 1n);
  const digits = number.toString(16);
  return base64urlnopad.encode(hex.decode(digits.length % 2 ? `0${digits}` : digits));
}

function numberIn(packed: string): bigint {
  try {
    return BigInt(`0x${hex.encode(base64urlnopad.decode(packed))}`);
  } catch {
    return 0n;
  }
}

function replayWin(rules: Rules, deal: DealId, packed: string): string[] | undefined {
  let number = packed.length > MOST_LINE_LENGTH ? 0n : numberIn(packed);
  let position = dealPosition(rules, deal);
  const tokens: string[] = [];
  while (number > 1n && tokens.length < MOST_LINE_MOVES) {
    const choices = choicesAt(rules, position);
    const [token = '', move] = choices[Number(number % radixOf(choices))] ?? [];
    if (!move) return undefined;
    tokens.push(token);
    position = applyMove(rules, position, move);
    number /= radixOf(choices);
  }
  return number === 1n && rules.isWon(position) ? tokens : undefined;
}

/** A room and its standings are worked out at every message and move, and a line needs replaying only once. */
const replayed = new Map<string, readonly string[] | undefined>();
const MOST_REPLAYED = 1000;

/** Replays a packed line, and gives its moves in notation only if it is a legal win. */
export function unpackWin({ id, rules }: Game, deal: DealId, packed: string): readonly string[] | undefined {
  const key = `${id} ${deal} ${packed}`;
  if (!replayed.has(key)) {
    if (replayed.size >= MOST_REPLAYED) replayed.clear();
    replayed.set(key, replayWin(rules, deal, packed));
  }
  return replayed.get(key);
}
