import { isLayout } from '../core/deal';
import type { Summary } from '../play/summary';
import { figuresOf } from './figures';

/** Something that went well in a win, beside the player's other games of its kind. */
export type Feat =
  | { readonly code: 'first-win' }
  | { readonly code: 'clean' }
  | { readonly code: 'fewest-moves' | 'most-points' | 'longest-run' | 'run'; readonly count: number }
  | { readonly code: 'best-time'; readonly ms: number };

const LEAST_RUN = 3;

/** The best first. A win with help sets no record, and a record has to be beaten, not equalled. */
export function featsOf(win: Summary, history: readonly Summary[]): Feat[] {
  const isClean = !win.assisted && win.undos + win.hints === 0;
  // A layout can be made as easy as one likes.
  if (isLayout(win.deal)) return isClean ? [{ code: 'clean' }] : [];
  const others = history.filter(
    ({ id, game, deal }) => game === win.game && id !== win.id && !isLayout(deal),
  );
  const before = figuresOf(others);
  if (before.won === 0) return [{ code: 'first-win' }];
  const run = figuresOf(others.filter(({ at }) => at <= win.at)).currentStreak + 1;
  const isOwn = !win.assisted;
  const isFewest = isOwn && win.moves < (before.fewestMoves ?? 0);
  const points = win.points ?? 0;
  const feats: (Feat | false)[] = [
    isFewest && { code: 'fewest-moves', count: win.moves },
    // In Spider the two always come together.
    isOwn && !isFewest && points > (before.mostPoints ?? Infinity) && { code: 'most-points', count: points },
    isOwn &&
      Math.floor(win.elapsedMs / 1000) < Math.floor((before.bestTimeMs ?? 0) / 1000) && {
        code: 'best-time',
        ms: win.elapsedMs,
      },
    run >= LEAST_RUN && { code: run > before.bestStreak ? 'longest-run' : 'run', count: run },
    isClean && { code: 'clean' },
  ];
  return feats.filter((feat) => feat !== false);
}
