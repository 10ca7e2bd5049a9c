import { writeFileSync } from 'node:fs';
import type { Scale } from '../../src/coach/coach';
import { chanceFrom, logOddsFrom } from '../../src/coach/odds';
import type { Measures } from '../../src/coach/trained';
import type { Course } from './courses';
import { onAllCores, type Played } from './played';
import { FIRST_TRAINING_DEAL } from './practice';

/** With their luck taken out, they tell as much as several times as many. */
const GAMES_PLAYED = 160;
const DEALS_GRADED = 150;
/**
 * A fitted slope varies by a fifth between sets of games, and the true one is near 1. So this much of it is believed,
 * unless the sample is larger.
 */
const TRUST_IN_SLOPE = 0.35;
const STEPS = 20;
/** How far a calibrated chance may be from the share of games that are won. */
export const MOST_OFF = 0.05;
/** The scale that leaves the network's log-odds as they are. */
const AS_TAUGHT: Measures = { slope: 1, shift: 0, bars: [] };

const rounded = (value: number): number => Number(value.toFixed(3));

/** The log-odds that were stated, and the result that was deserved. */
type Case = readonly [number, number];

/** The sums that a step of Newton's method needs, in a logistic regression. */
function sumsOver(
  cases: readonly Case[],
  { slope, shift }: Scale,
): Record<'bySlope' | 'byShift' | 'xx' | 'x1' | 'ones', number> {
  let [bySlope, byShift, xx, x1, ones] = [0, 0, 0, 0, 0];
  for (const [x, result] of cases) {
    const chance = chanceFrom(slope * x + shift);
    const spread = chance * (1 - chance);
    [bySlope, byShift] = [bySlope + (result - chance) * x, byShift + result - chance];
    [xx, x1, ones] = [xx + spread * x * x, x1 + spread * x, ones + spread];
  }
  return { bySlope, byShift, xx, x1, ones };
}

/** It takes half steps, since whole ones can overshoot when nearly every game is won. */
export function fit(games: readonly Played[], { sample = 1, leastFitted = 0.005 }: Course): Scale {
  const cases = games.flatMap(({ chances, deserved }) =>
    chances.flatMap((chance, at) =>
      chance > leastFitted && chance < 0.995 ? [[logOddsFrom(chance), deserved[at]!] as const] : [],
    ),
  );
  let [slope, shift] = [1, 0];
  for (let step = 0; step < STEPS; step++) {
    const { bySlope, byShift, xx, x1, ones } = sumsOver(cases, { slope, shift });
    const size = 2 * (xx * ones - x1 * x1);
    slope += (ones * bySlope - x1 * byShift) / size;
    shift += (xx * byShift - x1 * bySlope) / size;
  }
  if (sample === 1) slope = 1 + TRUST_IN_SLOPE * (slope - 1);
  for (let step = 0; step < STEPS; step++) {
    const { byShift, ones } = sumsOver(cases, { slope, shift });
    shift += byShift / (2 * ones);
  }
  return { slope: rounded(slope), shift: rounded(shift) };
}

/** In each fifth of the scale, how far the results were from the chances that were stated, and in how many games. */
export function bandsOf(
  games: readonly Played[],
  resultOf: (game: Played, at: number) => number,
): { readonly off: number; readonly games: number }[] {
  const cases = games.flatMap((game) =>
    game.chances.map((chance, at) => ({ game, chance, off: resultOf(game, at) - chance })),
  );
  return [0, 1, 2, 3, 4].map((band) => {
    const within = cases.filter(({ chance }) => Math.min(4, Math.floor(chance * 5)) === band);
    const off = within.reduce((sum, one) => sum + one.off, 0) / within.length;
    return { off, games: new Set(within.map(({ game }) => game)).size };
  });
}

/** Whether a scale brings the chances of some games that were played without it near enough to their results. */
export function isCalibrated(games: readonly Played[], { slope, shift }: Scale): boolean {
  const scaled = (chance: number): number =>
    chance === 0 || chance === 1 ? chance : chanceFrom(slope * logOddsFrom(chance) + shift);
  return bandsOf(
    games.map((game) => ({ ...game, chances: game.chances.map(scaled) })),
    ({ deserved }, at) => deserved[at] ?? 0,
  ).every((band) => band.games === 0 || Math.abs(band.off) <= MOST_OFF);
}

/** The eases that part some deals into thirds. */
export function barsAmong(eases: readonly number[]): number[] {
  const falling = [...eases].sort((one, other) => other - one);
  return [1, 2].map((third) => rounded(falling[Math.floor((third * falling.length) / 3)]!));
}

/** Those of the winnable deals among so many. */
export async function barsOf(id: string, deals: number): Promise<number[]> {
  const eases = await onAllCores(id, 'ease', FIRST_TRAINING_DEAL, deals);
  return barsAmong(eases.filter((ease) => ease !== null));
}

/** Has a family's finished coaches play, so that their chances and their grades mean what they say. */
export async function measure(family: string, course: Course): Promise<void> {
  const { plans, sample = 1 } = course;
  const measures = Object.fromEntries(Object.keys(plans).map((id) => [id, AS_TAUGHT]));
  const save = (): void => {
    writeFileSync(`src/coach/${family}/measures.json`, `${JSON.stringify(measures, null, 2)}\n`);
  };
  // The players read the file as they start, so the result does not depend on what was there before.
  save();
  for (const id of Object.keys(plans)) {
    const games = await onAllCores(id, 'play', FIRST_TRAINING_DEAL, sample * GAMES_PLAYED);
    measures[id] = { ...fit(games, course), bars: await barsOf(id, sample * DEALS_GRADED) };
    const deserved = games.reduce((sum, game) => sum + (game.deserved[0] ?? 0), 0) / games.length;
    console.log(`${id} wins about ${Math.round(100 * deserved)}%: ${JSON.stringify(measures[id])}`);
  }
  save();
}
