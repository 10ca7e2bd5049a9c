import { readFileSync, writeFileSync } from 'node:fs';
import { atOnce } from '../../src/solver/solve';
import { type Scale } from '../../src/coach/coach';
import { COACHES, coachFor } from '../../src/coach/coaches';
import { easeOf } from '../../src/coach/grade';
import { chanceFrom, logOddsFrom } from '../../src/coach/network';
import { trainedFor } from '../../src/coach/trained';
import { dealPosition } from '../../src/core/deal';
import type { Game } from '../../src/games/catalogue';
import { quickWin } from '../deals/quick-deals';
import { playOnTwoCores, type Played } from './played';
import { FIRST_TRAINING_DEAL } from './practice';

/** Klondike's games are quicker, and their chances swing more. */
const gamesToPlay = ({ family }: Game): number => (family.id === 'klondike' ? 700 : 200);
const DEALS_GRADED = 120;

const rounded = (value: number): number => Number(value.toFixed(3));

/** Logistic regression of the outcomes on the log-odds that were stated, by Newton's method. */
function fit(games: readonly Played[]): Scale {
  const cases = games.flatMap(({ won, chances }) =>
    chances
      .filter((chance) => chance > 0.005 && chance < 0.995)
      .map((chance) => [logOddsFrom(chance), Number(won)] as const),
  );
  let [slope, shift] = [1, 0];
  for (let step = 0; step < 20; step++) {
    let [bySlope, byShift, xx, x1, ones] = [0, 0, 0, 0, 0];
    for (const [x, won] of cases) {
      const chance = chanceFrom(slope * x + shift);
      const spread = chance * (1 - chance);
      [bySlope, byShift] = [bySlope + (won - chance) * x, byShift + won - chance];
      [xx, x1, ones] = [xx + spread * x * x, x1 + spread * x, ones + spread];
    }
    // Half steps, since whole ones can overshoot when nearly every game is won.
    const size = 2 * (xx * ones - x1 * x1);
    slope += (ones * bySlope - x1 * byShift) / size;
    shift += (xx * byShift - x1 * bySlope) / size;
  }
  return { slope, shift };
}

/** The eases that part the winnable deals into thirds. */
function barsOf(game: Game): number[] {
  const coach = coachFor(game);
  const eases: number[] = [];
  for (let deal = FIRST_TRAINING_DEAL; eases.length < DEALS_GRADED; deal++)
    if (quickWin(game, deal)) eases.push(atOnce(easeOf(coach, dealPosition(game.rules, deal))));
  eases.sort((one, other) => other - one);
  return [1, 2].map((third) => rounded(eases[(third * DEALS_GRADED) / 3]!));
}

/** Has a finished coach play, so that its chances and its grades mean what they say. */
export async function measure(game: Game): Promise<void> {
  const old = trainedFor(COACHES, game).measures;
  const { slope, shift } = fit(await playOnTwoCores(game.id, FIRST_TRAINING_DEAL, gamesToPlay(game)));
  const measures = {
    slope: rounded(slope * old.slope),
    shift: rounded(slope * old.shift + shift),
    bars: barsOf(game),
  };
  console.log(`${game.id}: ${JSON.stringify(measures)}`);
  const file = `src/coach/${game.family.id}/weights/measures.json`;
  const all = JSON.parse(readFileSync(file, 'utf8')) as object;
  writeFileSync(file, `${JSON.stringify({ ...all, [game.id]: measures }, null, 2)}\n`);
}
