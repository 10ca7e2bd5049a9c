import type { Game } from '../../games/catalogue';
import { sentences } from '../../i18n/joining';
import { t } from '../../i18n/t';
import { percentOf, type Swing } from '../../review/chances';

interface Played {
  readonly turn: number;
  readonly move: string;
}

/** All that a review says which could hold one of the coach's estimates. */
interface ChanceWords {
  readonly caveat: () => string;
  readonly toChances: () => string;
  readonly standing: (chance: number) => string;
  readonly badLuck: (turn: Swing) => string;
  readonly swing: (swing: Swing) => string;
  readonly mark: (decision: Swing) => string;
  readonly costly: (played: Played, decision: Swing) => string;
  readonly agrees: (chance: number) => string;
  readonly prefers: (move: string, chance: number) => string;
}

const own = t.coachReview;

const percentsOf = ({ before, after }: Swing): Record<'before' | 'after', number> => ({
  before: percentOf(before),
  after: percentOf(after),
});

const IN_FIGURES: ChanceWords = {
  caveat: own.caveat,
  toChances: own.toChances,
  standing: (chance) => own.standing({ percent: percentOf(chance) }),
  badLuck: (turn) => own.badLuck({ turn: turn.move + 1, ...percentsOf(turn) }),
  swing: (swing) => own.swing(percentsOf(swing)),
  mark: ({ before, after }) => own.mark({ points: percentOf(before) - percentOf(after) }),
  costly: (played, decision) => own.costly({ ...played, ...percentsOf(decision) }),
  agrees: (chance) => own.agrees({ percent: percentOf(chance) }),
  prefers: (move, chance) => own.prefers({ move, percent: percentOf(chance) }),
};

const IN_WORDS: ChanceWords = {
  caveat: () => sentences(own.caveat(), own.inWords.why()),
  toChances: own.inWords.toChances,
  standing: (chance) => (chance === 1 ? t.review.story['still-winnable']() : ''),
  badLuck: ({ move }) => own.inWords.badLuck({ turn: move + 1 }),
  swing: () => '',
  mark: own.inWords.mark,
  costly: own.inWords.costly,
  agrees: own.inWords.agrees,
  prefers: (move) => own.inWords.prefers({ move }),
};

export const chanceWordsOf = ({ showsChance }: Game): ChanceWords => (showsChance ? IN_FIGURES : IN_WORDS);
