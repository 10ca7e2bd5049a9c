import { medalOf, MEDALS } from '../daily/medals';
import type { Deed } from '../games/achievement';
import { GAMES, gameWithId, type Game } from '../games/catalogue';
import { LEVELS, type Level } from '../games/family';
import { compareWithCoach } from '../hints/coaching';
import type { Summary } from '../play/summary';
import type { Career } from './career';
import { overFairPar } from './par';

/* What the achievements look for in a career. */

const GRADES = new Map<string, readonly Level[]>(GAMES.map(({ id, grades }) => [id, grades]));

function isAtLeast(wanted: Level, { game, level }: Summary): boolean {
  const grade = GRADES.get(game)?.indexOf(wanted) ?? -1;
  return grade >= 0 && (level ?? -1) >= grade;
}

const shows = (deed: Deed, game: Summary): boolean =>
  !game.assisted &&
  (!deed.games || deed.games.includes(game.game)) &&
  (!deed.deal || game.deal === deed.deal) &&
  (!deed.withoutUndo || game.undos === 0) &&
  (!deed.level || isAtLeast(deed.level, game)) &&
  (!deed.chain || (game.chain ?? 0) >= deed.chain) &&
  (deed.mostOverPar === undefined || (overFairPar(game) ?? Infinity) <= deed.mostOverPar) &&
  (deed.leastPoints === undefined || (game.points ?? -Infinity) >= deed.leastPoints) &&
  (deed.mostPoints === undefined || (game.points ?? Infinity) <= deed.mostPoints);

export const hasDone = (deed: Deed, { finished, ownWins }: Career): boolean =>
  (deed.wonOrNot ? finished : ownWins).some((game) => shows(deed, game));

export const beatsCoach = ({ coach, moves }: Summary): boolean =>
  coach !== undefined && compareWithCoach(coach, moves, false).isTriumph;

export function isGold({ game: id, origin, moves }: Summary): boolean {
  if (origin.kind !== 'daily') return false;
  const game = gameWithId(id);
  const medal = game ? medalOf(game, { ...origin, moves, assisted: false }) : 'won';
  return MEDALS.indexOf(medal) <= MEDALS.indexOf('gold');
}

export function familiesWon({ wins }: Career): Set<Game['family']> {
  const won = new Set(wins.map(({ game }) => game));
  return new Set(GAMES.filter(({ id }) => won.has(id)).map(({ family }) => family));
}

/** The most different values that any one group has. A game that is in no group is passed over. */
function mostInOneGroup(
  games: readonly Summary[],
  groupOf: (game: Summary) => string | false,
  valueOf: (game: Summary) => unknown,
): number {
  const groups = new Map<string, Set<unknown>>();
  let most = 0;
  for (const game of games) {
    const group = groupOf(game);
    if (!group) continue;
    const values = groups.get(group) ?? new Set();
    groups.set(group, values.add(valueOf(game)));
    most = Math.max(most, values.size);
  }
  return most;
}

export const levelsWonInOneGame = ({ ownWins }: Career): number =>
  mostInOneGroup(
    ownWins,
    ({ game, level }) => (level ?? Infinity) < LEVELS.length && game,
    ({ level }) => level,
  );

export const dailiesWonOfOneDate = ({ wins }: Career): number =>
  mostInOneGroup(
    wins,
    ({ origin }) => origin.kind === 'daily' && origin.date,
    ({ game }) => game,
  );

interface Runs {
  /** The most wins in a row at one game. One with help ends a run. */
  readonly wins: number;
  /** The most losses in a row at one game that a win without help has ended. */
  readonly lossesEnded: number;
}

export function longestRuns({ finished }: Career): Runs {
  const longest = { wins: 0, lossesEnded: 0 };
  /** Losses count downwards. */
  const runs = new Map<string, number>();
  for (const { game, outcome, assisted } of finished) {
    const run = runs.get(game) ?? 0;
    if (outcome === 'unwinnable') continue;
    if (outcome !== 'won') runs.set(game, Math.min(0, run) - 1);
    else if (assisted) runs.set(game, 0);
    else {
      runs.set(game, Math.max(0, run) + 1);
      longest.wins = Math.max(longest.wins, run + 1, 1);
      longest.lossesEnded = Math.max(longest.lossesEnded, -run);
    }
  }
  return longest;
}

/** Whether a deal was won again, in fewer moves than ever before. */
export function hasShortenedWin({ ownWins }: Career): boolean {
  const firsts = new Map<string, Map<Summary['deal'], number>>(
    GAMES.map(({ id }) => [id, new Map<Summary['deal'], number>()]),
  );
  return ownWins.some(({ game, deal, moves }) => {
    const first = firsts.get(game)?.get(deal);
    if (first === undefined) firsts.get(game)?.set(deal, moves);
    return moves < (first ?? 0);
  });
}
