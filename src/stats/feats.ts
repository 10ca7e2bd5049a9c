import { isLayout } from '../core/deal';
import { gameWithId } from '../games/catalogue';
import { prefersFewerPoints, type Summary } from '../play/summary';
import { figuresOf, type Figures } from './figures';

/** Something that went well in a win, beside the player's other games of its kind. */
export type Feat =
  | { readonly code: 'first-win' }
  | { readonly code: 'clean' }
  | { readonly code: 'fewest-moves' | 'most-points' | 'longest-run' | 'run'; readonly count: number }
  | { readonly code: 'best-time'; readonly ms: number };

const LEAST_RUN = 3;

/** A win with help ends a run as far as praise goes, though not a streak in the statistics. */
const runsOf = (games: readonly Summary[]): Figures =>
  figuresOf(
    games.map((game) => (game.assisted && game.outcome === 'won' ? { ...game, outcome: 'lost' } : game)),
  );

/** The best first. A win with help earns none, and a record has to be beaten, not equalled. The history comes newest first. */
export function featsOf(win: Summary, history: readonly Summary[]): Feat[] {
  // A layout can be made as easy as one likes, and its page has already shown how to win.
  if (win.assisted || isLayout(win.deal)) return [];
  const clean: Feat[] = win.undos + win.hints === 0 ? [{ code: 'clean' }] : [];
  const alike = history.filter(({ game, deal }) => game === win.game && !isLayout(deal));
  const others = alike.filter(({ id }) => id !== win.id);
  const before = figuresOf(others);
  if (before.won === 0) return [{ code: 'first-win' }, ...clean];
  const earlier = alike.slice(alike.findIndex(({ id }) => id === win.id) + 1);
  const run = runsOf(earlier).currentStreak + 1;
  const isFewest = win.moves < (before.fewestMoves ?? 0);
  const points = win.points ?? 0;
  // Where points follow from the moves, as they do where fewer are better, the two records are one.
  const isOwnRecord =
    !prefersFewerPoints(win) && (!isFewest || gameWithId(win.game)?.rules.leadsWithPoints === true);
  const feats: (Feat | false)[] = [
    isOwnRecord && points > (before.bestPoints ?? Infinity) && { code: 'most-points', count: points },
    isFewest && { code: 'fewest-moves', count: win.moves },
    Math.floor(win.elapsedMs / 1000) < Math.floor((before.bestTimeMs ?? 0) / 1000) && {
      code: 'best-time',
      ms: win.elapsedMs,
    },
    run >= LEAST_RUN && { code: run > before.bestStreak ? 'longest-run' : 'run', count: run },
    ...clean,
  ];
  return feats.filter((feat) => feat !== false);
}
