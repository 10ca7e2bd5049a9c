import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { COACHES } from '../../src/coach/coaches';
import { Facts } from '../../src/coach/network';
import { playPlans } from '../../src/coach/play-plans';
import { dealPosition } from '../../src/core/deal';
import { obviousMoves } from '../../src/core/explain/obvious';
import { applyMove, legalMoves } from '../../src/core/moves';
import type { Position } from '../../src/core/position';
import type { Rules } from '../../src/core/rules';
import { withBlanks } from '../../src/core/view';
import { GAMES, type Game } from '../../src/games/catalogue';
import { guessMove } from '../../src/hints/guess';
import { gameOf, poolOf } from '../../tests/support/games';
import { COURSES } from '../coach/courses';
import { onAllCores } from '../coach/played';
import { reportChances } from './chances';
import { mean, percentile, report } from './figures';
import { habitsIn } from './habits';
import { oddnessIn } from './oddness';
import { stepsOf, type Listed } from './steps';

/** The least percentage won, and the most moves in the median win and uses of the stock past a turn in a game. */
const TARGETS: Record<string, { won: number; moves?: number; pastTurn?: number }> = {
  'spider-4': { won: 40 },
  'spider-2': { won: 85 },
  'klondike-1': { won: 73, moves: 160, pastTurn: 18 },
  'klondike-3': { won: 45, moves: 145, pastTurn: 24 },
  'spider-1': { won: 97 },
  pyramid: { won: 50 },
  tripeaks: { won: 68 },
  golf: { won: 13 },
  'klondike-1-vegas': { won: 0 },
  'klondike-3-vegas': { won: 0 },
};
const MOST_TAKEN_BACK = 0.6;
/** Of one network, which loads with the games that need it. */
const MOST_KILOBYTES = 250;

export async function coach(): Promise<void> {
  for (const course of Object.keys(COURSES)) {
    const weights = readFileSync(`src/coach/${course}/weights.json`);
    const figures = { kB: weights.length / 1000, gzipped: gzipSync(weights).length / 1000 };
    report(`the weights for ${course}`, figures, figures.kB <= MOST_KILOBYTES);
  }
  for (const [id, target] of Object.entries(TARGETS)) {
    const games = await onAllCores(id, 'play', 1, 400);
    const won = games.filter(({ won }) => won);
    const share = (100 * won.length) / games.length;
    const moves = percentile(
      won.map(({ chances }) => chances.length),
      0.5,
    );
    report(
      `${id} 1-400, the coach`,
      {
        '% won': share,
        'less luck': 100 * mean(games.map(({ deserved }) => deserved[0] ?? 0)),
        'median moves': moves,
        'mean ms': mean(games.map(({ ms }) => ms)),
      },
      share >= target.won && moves <= (target.moves ?? Infinity),
    );
    reportChances(games);
    const steps = stepsOf(gameOf(id).rules, games);
    report('  habits', habitsIn(id, steps));
    if (gameOf(id).rules.clears) continue;
    const oddness = oddnessIn(steps);
    report(
      '  oddness in a game',
      oddness,
      oddness['uses of the stock past a turn'] <= (target.pastTurn ?? Infinity) &&
        oddness['taken back'] <= MOST_TAKEN_BACK &&
        oddness['straight back in all'] === 0,
    );
  }
}

export function habits(): void {
  for (const id of ['spidercells', 'freecell']) {
    const lines = execFileSync(process.execPath, [
      'scripts/cli.js',
      'play',
      id,
      '1-100',
      '--json',
    ]).toString();
    const games = lines
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line) as Listed);
    report(`${id} 1-100, following the hints`, habitsIn(id, stepsOf(gameOf(id).rules, games)));
  }
}

function winsByGuessing(rules: Rules, start: Position): boolean {
  const positions = [start];
  for (let move; positions.length < 400 && (move = guessMove(rules, positions.at(-1)!, positions));)
    positions.push(applyMove(rules, positions.at(-1)!, move));
  return rules.isWon(positions.at(-1)!);
}

/** Takes the most tempting card of a clearing game, and draws only when there is none. */
const winsGreedily = (rules: Rules, start: Position): boolean =>
  playPlans(rules, start, (sight) => {
    const position = withBlanks(sight);
    return [...obviousMoves(rules, position), ...legalMoves(rules, position)].slice(0, 1);
  }).won;

/** A fair player without the network that graded the deals. One that has a guide plays each deal at three efforts. */
function weakPlayerOf(game: Game): (start: Position) => number {
  const { rules } = game;
  if (rules.clears) return (start) => Number(winsGreedily(rules, start));
  const { planner: plannerFor, weights } = COACHES[game.id] ?? {};
  const planner = weights && plannerFor?.(rules, weights.guide);
  if (!weights || !planner?.describeToGuide) return (start) => Number(winsByGuessing(rules, start));
  const facts = new Facts();
  const costOf = (node: number): number => {
    planner.describeToGuide?.(node, facts);
    // It deals only when it can turn no card.
    return facts.list
      .slice(0, facts.count)
      .reduce((sum, fact) => sum + (weights.guide[fact] ?? 0), facts.stage * 1e6);
  };
  const wins = (start: Position, positions: number): boolean =>
    playPlans(rules, start, (sight) => {
      const endings = planner.search(sight, { positions, endings: 1 }).groups.flat();
      return planner.movesTo(endings.sort((one, other) => costOf(one) - costOf(other))[0] ?? 0);
    }).won;
  return (start) => mean([60, 120, 240].map((positions) => Number(wins(start, positions))));
}

export function levels(): void {
  for (const game of GAMES.filter(({ provesPar, adviser }) => adviser === 'coach' || !provesPar)) {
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
