import { isLayout } from '../core/deal';
import type { Badge, DeedAchievement } from '../games/achievement';
import { FAMILIES } from '../games/catalogue';
import { LEVELS } from '../games/family';
import { MAIN } from '../games/listing';
import { OWN_ACHIEVEMENTS } from '../games/own-achievements';
import type { Summary } from '../play/summary';
import type { Career } from './career';
import {
  beatsCoach,
  dailiesWonOfOneDate,
  familiesWon,
  hasDone,
  hasShortenedWin,
  isGold,
  levelsWonInOneGame,
  longestRuns,
} from './deeds';
import { isRaceWon } from './figures';

/** One that takes more than a look at a single game. */
interface Tallied extends Badge {
  readonly has: (career: Career) => number | boolean;
  /** One, unless it is given. */
  readonly needs?: number;
}

/** Roughly from the easiest to the rarest. The numbers here are in their words too. */
// prettier-ignore
const TABLE = [
  { id: 'first-win',     icon: 'Sprout',        isPraised: true, has: ({ wins }): boolean => wins.length > 0 },
  { id: 'no-undo',       icon: 'Footprints',    isPraised: true, deed: { withoutUndo: true } },
  { id: 'explorer',      icon: 'Compass',       needs: 3, has: (career): number => familiesWon(career).size },
  { id: 'puzzle',        icon: 'Puzzle',        has: ({ solved }): boolean => solved.length > 0 },
  { id: 'own-layout',    icon: 'PencilRuler',   has: ({ wins }): boolean => wins.some(({ deal }) => isLayout(deal)) },
  { id: 'comeback',      icon: 'Sunrise',       has: (career): boolean => longestRuns(career).lossesEnded >= 3 },
  { id: 'shorter',       icon: 'Scissors',      has: hasShortenedWin },
  { id: 'own-mistake',   icon: 'Lightbulb',     has: ({ tries }): boolean => tries.some(({ puzzle, outcome, helped }) => puzzle.rating === undefined && outcome === 'solved' && !helped) },
  { id: 'challenge',     icon: 'Swords',        has: ({ ownWins }): boolean => ownWins.some(({ origin }) => origin.kind === 'challenge') },
  { id: 'race',          icon: 'Flag',          has: ({ ownWins }): boolean => ownWins.some(isRaceWon) },
  { id: 'three-dailies', icon: 'CalendarCheck', needs: 3, has: dailiesWonOfOneDate },
  { id: 'run',           icon: 'Flame',         isPraised: true, needs: 5, has: (career): number => longestRuns(career).wins },
  { id: 'hard',          icon: 'Mountain',      deed: { level: 'hard' } },
  { id: 'every-level',   icon: 'TrendingUp',    needs: LEVELS.length, has: levelsWonInOneGame },
  { id: 'gold',          icon: 'Medal',         isPraised: true, has: ({ ownWins }): boolean => ownWins.some(isGold) },
  { id: 'coach',         icon: 'GraduationCap', isPraised: true, has: ({ ownWins }): boolean => ownWins.some(beatsCoach) },
  { id: 'main-games',    icon: 'Map',           needs: MAIN.length, has: (career): number => [...familiesWon(career)].filter((family) => MAIN.includes(family)).length },
  { id: 'hard-no-undo',  icon: 'MountainSnow',  deed: { level: 'hard', withoutUndo: true } },
  { id: 'hard-puzzle',   icon: 'Telescope',     has: ({ solved }): boolean => solved.some((rating) => rating >= 1800) },
  ...OWN_ACHIEVEMENTS,
  { id: 'under-par',     icon: 'Rocket',        isPraised: true, deed: { mostOverPar: -1 } },
  { id: 'every-game',    icon: 'Earth',         needs: FAMILIES.length, has: (career): number => familiesWon(career).size },
] as const satisfies readonly (DeedAchievement | Tallied)[];

export type Achievement = (DeedAchievement | Tallied) & { readonly id: (typeof TABLE)[number]['id'] };

export const ACHIEVEMENTS: readonly Achievement[] = TABLE;

export interface Standing {
  readonly achievement: Achievement;
  readonly has: number;
  readonly needs: number;
  readonly isEarned: boolean;
}

function standingIn(career: Career, achievement: Achievement): Standing {
  const [has, needs = 1] =
    'deed' in achievement
      ? [hasDone(achievement.deed, career)]
      : [achievement.has(career), achievement.needs];
  return { achievement, has: Number(has), needs, isEarned: Number(has) >= needs };
}

/** Nothing is stored of them, so they follow an import, a paired device and a deletion alike. */
export const standingsOf = (career: Career, among = ACHIEVEMENTS): Standing[] =>
  among.map((achievement) => standingIn(career, achievement));

/** The wins that may yet turn out to have beaten the coach, newest first. Once one has, the rest do not matter. */
export const winsToSetBesideCoach = ({ ownWins }: Career): Summary[] =>
  ownWins.some(beatsCoach) ? [] : ownWins.filter(({ coach }) => !coach).reverse();
