import { fork } from 'node:child_process';
import { once } from 'node:events';
import { Network, ROWS } from '../../src/coach/network';
import { playPlans } from '../../src/coach/play-plans';
import { seeded } from '../../src/coach/random';
import type { Weights } from '../../src/coach/trained';
import { bestOf, weigh } from '../../src/coach/weigh';
import { dealPosition } from '../../src/core/deal';
import { GAMES, type Game } from '../../src/games/catalogue';
import { courseOf, inSteps, type Course, type Draft } from './courses';
import { freshWeights } from './learner';
import { FIRST_TRAINING_DEAL } from './practice';
import type { Round } from './pupil';

/** The result depends on how many there are, and not on the machine. */
const PUPILS = 2;
/** The player's weights trail the learnt ones, which smooths away the noise of single steps. */
const TRAILING = 0.25;
const REPORTS = 10;
const DEALS_A_REPORT = 100;

/** So much of the way from one draft to another. */
function toward(one: Draft, other: Draft, share: number): Draft {
  const blend = (part: keyof Draft): Float64Array =>
    one[part].map((weight, at) => weight + share * (other[part][at]! - weight));
  return { network: blend('network'), guide: blend('guide') };
}

/** The percentage that it wins at the effort of its last lessons. */
function hastyWins({ planner, efforts: [, effort] }: Course, { rules }: Game, steps: Draft): number {
  const mind = { planner: planner(rules, steps.guide), network: new Network(steps.network) };
  let wins = 0;
  for (let deal = FIRST_TRAINING_DEAL; deal < FIRST_TRAINING_DEAL + DEALS_A_REPORT; deal++) {
    const { won } = playPlans(rules, dealPosition(rules, deal), (sight) =>
      mind.planner.movesTo(bestOf(weigh(mind, sight, effort).options).node),
    );
    if (won) wins++;
  }
  return (100 * wins) / DEALS_A_REPORT;
}

/** Makes a course's weights from nothing. Each round, the pupils learn apart and their weights are averaged. */
export async function teach(name: string): Promise<Weights> {
  const course = courseOf(name);
  const games = GAMES.filter(({ id }) => id in course.plans);
  const { factCount } = course.planner(games[0]!.rules, []);
  const pupils = Array.from({ length: PUPILS }, (_, seed) =>
    fork(new URL('pupil.ts', import.meta.url), [name, String(seed)], { serialization: 'advanced' }),
  );
  let draft: Draft = { network: freshWeights(factCount, seeded(PUPILS)), guide: course.firstGuide };
  if (course.startsBlank) draft.network.fill(0, ROWS);
  let player = draft;
  for (let round = 1; round <= course.rounds; round++) {
    for (const pupil of pupils)
      pupil.send({ progress: round / course.rounds, draft, player } satisfies Round);
    const learnt = await Promise.all(pupils.map(async (pupil) => (await once(pupil, 'message'))[0] as Draft));
    draft = learnt.reduce((mean, one, index) => toward(mean, one, 1 / (index + 1)));
    player = toward(player, draft, TRAILING);
    if (round % (course.rounds / REPORTS) > 0) continue;
    const wins = games.map((game) => `${game.id} ${hastyWins(course, game, inSteps(player))}%`);
    console.log(`Round ${round} of ${course.rounds}, won in haste: ${wins.join(', ')}`);
  }
  for (const pupil of pupils) pupil.disconnect();
  const { network, guide } = inSteps(player);
  return { network: [...network], guide: [...guide] };
}
