import { applyMove, refusal } from '../core/moves';
import { formatMove } from '../core/notation';
import type { Position } from '../core/position';
import type { Move, Rules } from '../core/rules';
import type { Game } from '../games/catalogue';
import { UNKNOWN, type Answer, type Question } from '../core/question';
import { isUsual } from '../core/usual';
import { plainStrategy } from './clearing/plain';
import { canBePacked, clearingStrategy } from './clearing/strategy';
import { freeCellStrategies } from './freecell/strategy';
import { generalStrategy } from './general/strategy';
import { klondikeStrategies } from './klondike/strategy';
import { spiderStrategies } from './spider/strategy';
import { spiderCellsStrategies } from './spidercells/strategy';
import type { Strategies, Strategy } from './strategy';

const OWN: Strategies = {
  ...spiderCellsStrategies,
  ...spiderStrategies,
  ...freeCellStrategies,
  ...klondikeStrategies,
};

/** A game whose family brings no solver of its own gets the general one for its kind, as does a start that is unusual. */
export function strategyOf({ id, rules, declared, tuned }: Game, start: Position): Strategy {
  if (declared.clears) return canBePacked(rules, start) ? clearingStrategy(rules) : plainStrategy(rules);
  const own = OWN[id];
  return own && isUsual(rules, start) ? own : generalStrategy(rules, declared, tuned);
}

/** A line in notation, once the real rules have agreed that it wins. */
export function checkedLine(rules: Rules, start: Position, line: readonly Move[]): string[] {
  let position = start;
  const tokens = line.map((move) => {
    const reason = refusal(rules, position, move);
    if (reason !== undefined) throw new Error(`The solver made an illegal move: ${reason.code}.`);
    const token = formatMove(rules, position, move);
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

export const limitsOf = (mostBytes: number): Limits => ({ mostBytes, now: () => performance.now() });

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
  const strategy = strategyOf(game, position);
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

/** Runs work that could be paused to its end. */
export function atOnce<Result>(work: Generator<unknown, Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

export const solveNow = (game: Game, question: Question, limits: Limits): Answer =>
  atOnce(solve(game, question, limits));
