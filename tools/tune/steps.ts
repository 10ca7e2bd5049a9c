import { dealPosition } from '../../src/core/deal';
import type { Game } from '../../src/games/catalogue';
import type { BuildingGame } from '../../src/games/declaration';
import { FIRST_WEIGHTS } from '../../src/games/tuning';
import { problemOf, searchEase } from '../../src/solver/general/strategy';
import { atOnce } from '../../src/solver/solve';
import { courseOf, GENERAL } from '../coach/courses';
import { barsAmong, barsOf, fit, isCalibrated } from '../coach/measure';
import { onAllCores } from '../coach/played';
import { FIRST_TRAINING_DEAL } from '../coach/practice';
import { teach } from '../coach/teach';
import { quickWin } from '../deals/quick-deals';
import { saveNetwork, saveTuned } from './files';
import { tuneWeights } from './weights';

const GAMES_PLAYED = 400;
/** Of those that can be won. */
const DEALS_GRADED = 60;
const AS_TAUGHT = { slope: 1, shift: 0, isCalibrated: false };

const piles = ({ declared }: Game): BuildingGame => declared as BuildingGame;

const weights = (game: Game): Promise<void> =>
  saveTuned(game, { weights: tuneWeights(game.rules, piles(game)) });

async function network(game: Game): Promise<void> {
  if (game.adviser !== 'coach') return;
  saveNetwork(game, (await teach(GENERAL + game.id)).network);
  await saveTuned(game, { coach: AS_TAUGHT });
}

async function chances(game: Game): Promise<void> {
  if (game.adviser !== 'coach') return;
  // The players read the file as they start, so the result does not depend on what was there before.
  await saveTuned(game, { coach: AS_TAUGHT });
  const games = await onAllCores(game.id, 'play', FIRST_TRAINING_DEAL, GAMES_PLAYED);
  const scale = fit(games, courseOf(GENERAL + game.id));
  const coach = { ...scale, isCalibrated: isCalibrated(games, scale) };
  console.log(`It won ${games.filter(({ won }) => won).length} of ${games.length}: ${JSON.stringify(coach)}`);
  await saveTuned(game, { coach });
}

async function levels(game: Game): Promise<void> {
  const deals: number[] = [];
  for (let deal = FIRST_TRAINING_DEAL; deals.length < DEALS_GRADED; deal++)
    if (quickWin(game, deal)) deals.push(deal);
  const easeOf = (deal: number): number => {
    const problem = problemOf(game.rules, piles(game), dealPosition(game.rules, deal));
    return atOnce(searchEase(problem, { ...FIRST_WEIGHTS, ...game.tuned?.weights }));
  };
  const tried = (deals.at(-1) ?? 0) - FIRST_TRAINING_DEAL + 1;
  const bars = game.adviser === 'coach' ? await barsOf(game.id, tried) : barsAmong(deals.map(easeOf));
  await saveTuned(game, { bars });
}

/** In the order that they build on each other. */
export const STEPS_OF_GAME = { weights, network, chances, levels };
