import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Guide } from '../../src/coach/spider/guide';
import { SpiderPlanner } from '../../src/coach/spider/planner';
import { dealPosition } from '../../src/core/deal';
import { applyMove } from '../../src/core/moves';
import type { Position } from '../../src/core/position';
import type { Rules } from '../../src/core/rules';
import { GAMES, type Game } from '../../src/games/catalogue';
import { guessMove } from '../../src/hints/guess';
import { playOnTwoCores, type Played } from '../coach/played';
import { playByGuide } from '../coach/tune-guide';
import { mean, percentile, report } from './figures';
import { habitsIn } from './habits';
import { poolOf } from '../../tests/support/games';

const TARGETS = { 'spider-1': 97, 'spider-2': 85, 'spider-4': 30, 'klondike-1': 60, 'klondike-3': 42 };

const weightsOf = (id: string): Buffer => readFileSync(`src/coach/${id.split('-')[0]}/weights/${id}.json`);

/** For each fifth of the scale, how far the games that were won are from the chance that was stated, in points. */
function bandsOf(games: readonly Played[]): number[] {
  const cases = games.flatMap(({ won, chances }) => chances.map((chance) => ({ won, chance })));
  return [0, 1, 2, 3, 4].map((band) => {
    const inBand = cases.filter(({ chance }) => Math.min(4, Math.floor(chance * 5)) === band);
    return 100 * mean(inBand.map(({ won, chance }) => Number(won) - chance));
  });
}

export async function coach(): Promise<void> {
  const bytes = gzipSync(Buffer.concat(Object.keys(TARGETS).map(weightsOf))).length;
  report('the coach’s weights', { 'gzipped kB': bytes / 1000 }, bytes <= 150_000);
  for (const [id, target] of Object.entries(TARGETS)) {
    const games = await playOnTwoCores(id, 1, 400);
    const won = games.filter(({ won }) => won);
    const share = (100 * won.length) / games.length;
    const moves = percentile(
      won.map(({ chances }) => chances.length),
      0.5,
    );
    report(
      `${id} 1-400, the coach`,
      { '% won': share, 'median moves': moves, 'mean ms': mean(games.map(({ ms }) => ms)) },
      share >= target,
    );
    const bands = bandsOf(games);
    const named = bands.map((gap, band) => [`from ${band * 20}%`, gap]);
    report(
      '  won less stated, in points',
      Object.fromEntries(named),
      bands.every((gap) => Math.abs(gap) <= 7),
    );
    report('  habits', habitsIn(id, games));
  }
}

export async function habits(): Promise<void> {
  for (const id of ['spidercells', 'freecell'])
    report(`${id} 1-100, following the hints`, habitsIn(id, await playOnTwoCores(id, 1, 100)));
}

function winsByGuessing(rules: Rules, start: Position): boolean {
  const positions = [start];
  for (let move; positions.length < 400 && (move = guessMove(rules, positions.at(-1)!, positions));)
    positions.push(applyMove(rules, positions.at(-1)!, move));
  return rules.isWon(positions.at(-1)!);
}

/** A fair player without the network that graded the deals. In Spider it plays each deal at three efforts. */
function weakPlayerOf({ id, rules, family }: Game): (start: Position) => number {
  if (family.id !== 'spider') return (start) => Number(winsByGuessing(rules, start));
  const planner = new SpiderPlanner(rules, (JSON.parse(weightsOf(id).toString()) as { guide: Guide }).guide);
  return (start) =>
    mean([60, 120, 240].map((positions) => Number(playByGuide(rules, planner, start, positions).won)));
}

export function levels(): void {
  for (const game of GAMES.filter(({ provesPar }) => !provesPar)) {
    const play = weakPlayerOf(game);
    const shares = game.grades.map(
      (_, grade) => 100 * mean(poolOf(game, grade).map((deal) => play(dealPosition(game.rules, deal)))),
    );
    report(
      `${game.id}, % of each level’s pool that a weaker player wins`,
      Object.fromEntries(game.grades.map((name, grade) => [name, shares[grade]!])),
      shares[0]! > shares[1]! && shares[1]! > shares[2]!,
    );
  }
}
