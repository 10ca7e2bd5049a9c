import type { AimQuestion } from '../../core/aim';
import { formatLine } from '../../core/notation';
import { UNKNOWN, type Answer } from '../../core/question';
import type { Game } from '../../games/catalogue';
import type { Search } from '../search/space';
import { reach } from './reach';

/** Here `winnable` means that the aim can be reached in time, and `unwinnable` that it cannot. */
export function* answerAim(game: Game, question: AimQuestion, mostBytes: number): Search<Answer> {
  const line = yield* reach(game, question, mostBytes);
  return line
    ? { verdict: 'winnable', moves: formatLine(game.rules, question.position, line), optimal: true }
    : { ...UNKNOWN, verdict: 'unwinnable' };
}
