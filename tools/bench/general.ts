import { playOut } from '../../src/coach/dealer';
import { generalCoach } from '../../src/coach/general/coaches';
import { coachFrom } from '../../src/coach/trained';
import { dealPosition } from '../../src/core/deal';
import type { BuildingGame } from '../../src/games/declaration';
import { generalStrategy } from '../../src/solver/general/strategy';
import { atOnce, checkedLine } from '../../src/solver/solve';
import { gameOf } from '../../tests/support/games';
import { GENERAL } from '../coach/courses';
import { onAllCores } from '../coach/played';
import { teach } from '../coach/teach';
import { reportChances } from './chances';
import { solve } from './command';
import { mean, percent, percentile, report } from './figures';

const DEALS = 200;
const SECONDS = 2;

/** The least percentages that the solver decides, and that the coach wins. */
const TARGETS: Record<string, { decided: number; won?: number }> = {
  bakers: { decided: 100 },
  'eight-off': { decided: 100 },
  seahaven: { decided: 100 },
  'simple-simon': { decided: 99 },
  canfield: { decided: 97, won: 30 },
  'spiderette-1': { decided: 98, won: 70 },
  'spiderette-2': { decided: 95, won: 0 },
  'spiderette-4': { decided: 90, won: 0 },
  yukon: { decided: 95, won: 35 },
  russian: { decided: 95, won: 7 },
  scorpion: { decided: 95, won: 10 },
  wasp: { decided: 95, won: 50 },
  'forty-thieves': { decided: 40, won: 8 },
};

/** Two thirds of what the games' own coaches win of deals 1 to 400. */
const LEAST_WON_BESIDE_OWN = { 'klondike-1': 51.2, 'spider-2': 55.5 };

export function generalVerdicts(): void {
  for (const [id, target] of Object.entries(TARGETS)) {
    const { rows, won, times, lengths } = solve(id, `1-${DEALS}`, '--time', String(SECONDS));
    const decided = percent(rows.map(({ verdict }) => verdict !== 'unknown'));
    report(
      `${id} 1-${DEALS}, verdict`,
      {
        '% decided': decided,
        won,
        'median ms': percentile(times, 0.5),
        'median moves': percentile(lengths, 0.5),
      },
      decided >= target.decided,
    );
  }
}

/** With its first weights. Nothing if it has not decided in time. */
function isWonGenerally(id: string, deal: number): boolean | undefined {
  const { rules, declared } = gameOf(id);
  const position = dealPosition(rules, deal);
  const end = performance.now() + 250 * SECONDS;
  for (const finding of generalStrategy(rules, declared as BuildingGame).search(position, 1e9)) {
    if (typeof finding === 'object') checkedLine(rules, position, finding);
    if (finding) return finding !== 'lost';
    if (performance.now() > end) break;
  }
  return undefined;
}

/** The general solver is the check of those that are written for one family, and they are its check. */
export function agreement(): void {
  const ids = [
    'spidercells',
    'freecell',
    'klondike-1',
    'klondike-3',
    'klondike-3-vegas',
    'spider-1',
    'spider-2',
  ];
  for (const id of ids) {
    const both = solve(id, '1-100', '--time', '0.5').rows.flatMap(({ deal, verdict }) => {
      const isWon = verdict === 'unknown' ? undefined : isWonGenerally(id, deal);
      return isWon === undefined ? [] : [{ isWon, agrees: isWon === (verdict === 'winnable') }];
    });
    const differ = both.filter(({ agrees }) => !agrees).length;
    const lost = both.filter(({ isWon }) => !isWon).length;
    report(`${id} 1-100, both solvers`, { decided: both.length, lost, differ }, differ === 0);
  }
}

export async function generalCoaches(): Promise<void> {
  for (const [id, { won: least }] of Object.entries(TARGETS)) {
    if (least === undefined) continue;
    const games = await onAllCores(id, 'play', 1, DEALS);
    const share = percent(games.map(({ won }) => won));
    const lengths = games.filter(({ won }) => won).map(({ chances }) => chances.length);
    report(
      `${id} 1-${DEALS}, the coach`,
      {
        '% won': share,
        'less luck': 100 * mean(games.map(({ deserved }) => deserved[0] ?? 0)),
        'median moves': percentile(lengths, 0.5),
        'mean ms': mean(games.map(({ ms }) => ms)),
        'shows its chance': gameOf(id).showsChance,
      },
      share >= least,
    );
    if (gameOf(id).showsChance) reportChances(games);
  }
}

/** Trains the general coach for games that have one of their own, and keeps nothing. */
export async function generalBesideOwn(): Promise<void> {
  for (const [id, least] of Object.entries(LEAST_WON_BESIDE_OWN)) {
    const game = gameOf(id);
    const coach = coachFrom(game.rules, generalCoach(game, (await teach(GENERAL + id)).network));
    const wins = Array.from(
      { length: DEALS },
      (_, at) => atOnce(playOut(coach, dealPosition(game.rules, at + 1))).won,
    );
    report(`${id} 1-${DEALS}, the general coach`, { '% won': percent(wins) }, percent(wins) >= least);
  }
}
