import { applyMove, refusal } from '../core/moves';
import { formatMove } from '../core/notation';
import type { Position } from '../core/position';
import type { Move, Rules } from '../core/rules';
import type { Game } from '../games/catalogue';
import { UNKNOWN, type Answer, type Question } from '../core/question';
import { atOnce } from './at-once';
import { freeCellStrategy } from './freecell/strategy';
import { klondikeStrategy } from './klondike/strategy';
import { spiderStrategy } from './spider/strategy';
import { FOUR_SUITS, ONE_SUIT, TWO_SUITS } from './spider/weights';
import { spiderCellsStrategy } from './spidercells/strategy';
import type { Strategy } from './strategy';

const STRATEGIES: Record<string, Strategy> = {
  spidercells: spiderCellsStrategy,
  'spider-1': spiderStrategy(ONE_SUIT),
  'spider-2': spiderStrategy(TWO_SUITS),
  'spider-4': spiderStrategy(FOUR_SUITS),
  freecell: freeCellStrategy,
  'klondike-1': klondikeStrategy(1),
  'klondike-3': klondikeStrategy(3),
};

export function strategyOf({ id }: Game): Strategy {
  const strategy = STRATEGIES[id];
  if (!strategy) throw new Error(`There is no solver for ${id}.`);
  return strategy;
}

/** A line in notation, once the real rules have agreed that it wins. */
export function checkedLine(rules: Rules, start: Position, line: readonly Move[]): string[] {
  let position = start;
  const tokens = line.map((move) => {
    const reason = refusal(rules, position, move);
    if (reason !== undefined) throw new Error(`The solver made an illegal move: ${reason.code}.`);
    const token = formatMove(position, move);
    position = applyMove(rules, position, move);
    return token;
  });
  if (!rules.isWon(position)) throw new Error('The solver gave a line that does not win.');
  return tokens;
}

export interface Limits {
  readonly mostBytes: number;
  /** Milliseconds, from any start. */
  readonly now: () => number;
}

/**
 * Answers a question, yielding each better answer as it is found and nothing in between, every few
 * milliseconds. To cancel it, stop asking for more.
 */
export function* solve(
  game: Game,
  question: Question,
  { mostBytes, now }: Limits,
): Generator<Answer | undefined, Answer> {
  const { position, findMs, shortenMs, shortenSlices = Infinity } = question;
  const strategy = strategyOf(game);
  if (game.rules.isWon(position)) return { verdict: 'winnable', moves: [], optimal: true };
  const start = now();
  let answer = UNKNOWN;
  let slices = 0;
  let mayGrade = question.grade === true;
  for (const finding of strategy.search(position, mostBytes)) {
    if (finding === 'lost') return { ...UNKNOWN, verdict: 'unwinnable' };
    if (finding === 'shortest') return { ...answer, optimal: true };
    if (finding)
      answer = { ...answer, verdict: 'winnable', moves: checkedLine(game.rules, position, finding) };
    if (finding && mayGrade && strategy.grade) {
      mayGrade = false;
      yield answer;
      const grade = yield* strategy.grade(position, mostBytes);
      if (grade !== undefined) answer = { ...answer, grade };
    }
    if (++slices >= shortenSlices && answer.verdict === 'winnable') break;
    if (now() - start >= (answer.verdict === 'winnable' ? shortenMs : findMs)) break;
    yield finding && answer;
  }
  return answer;
}

/** The same, without a pause. */
export const solveNow = (game: Game, question: Question, limits: Limits): Answer =>
  atOnce(solve(game, question, limits));
