import { clearingMoves } from '../core/chains';
import { applyMove, legalMoves } from '../core/moves';
import type { Position } from '../core/position';
import type { Rules } from '../core/rules';
import type { Coach, Thinking } from './coach';
import { playOut } from './dealer';
import { chanceFrom } from './odds';
import { playPlans } from './play-plans';
import { seeded } from './random';
import { bestOf, weigh } from './weigh';

const GAMES = 16;
const HASTE = { positions: 150, endings: 3 };
/** By how much a plan's log-odds are blurred, so that the games differ as those of several people would. */
const WHIM = 0.35;

/** Whether a clearing game is won by taking any card that can go, and drawing only when none can. */
function isWonIdly(rules: Rules, start: Position, random: () => number): boolean {
  for (let position = start; !rules.isWon(position);) {
    const moves = clearingMoves(rules, position);
    const move = moves[Math.floor(random() * moves.length)] ?? legalMoves(rules, position)[0];
    if (!move) return false;
    position = applyMove(rules, position, move);
  }
  return true;
}

/** How fair play fares on a deal, from 0 to 1: half for the games that it wins, and half for how safe they felt. */
export function* easeOf({ rules, mind }: Coach, start: Position): Thinking<number> {
  const random = seeded(GAMES);
  let sum = 0;
  for (let game = 0; game < GAMES; game++) {
    const chances: number[] = [];
    const { won } = playPlans(rules, start, (sight) => {
      const { options } = weigh(mind, sight, HASTE);
      const best = bestOf(
        options.map((option) => ({ ...option, logOdds: option.logOdds + WHIM * (random() - 0.5) })),
      );
      chances.push(chanceFrom(best.logOdds));
      return mind.planner.movesTo(best.node);
    });
    sum += Number(won) + chances.reduce((all, chance) => all + chance) / chances.length;
    // In a clearing game even a hasty coach sees far more than a person does, so half goes to one who does not think.
    if (rules.clears) sum += 2 * Number(isWonIdly(rules, start, random));
    yield;
  }
  return sum / (rules.clears ? 4 : 2) / GAMES;
}

/** Autoplay is a setting, and the cards that it sends home can change the coach's plans. */
function* isWonByHints(coach: Coach, start: Position): Thinking<boolean> {
  for (const autoplay of coach.rules.playsHome ? [true, false] : [true])
    if (!(yield* playOut(coach, start, autoplay)).won) return false;
  return true;
}

/** An index into the game's grades, by how many of the bars a deal's ease is under. The hints must win an easy deal. */
export function* gradeOf(
  coach: Coach,
  start: Position,
  ease: number,
  bars: readonly number[],
): Thinking<number> {
  const grade = bars.filter((bar) => ease < bar).length;
  return grade > 0 || (yield* isWonByHints(coach, start)) ? grade : 1;
}
