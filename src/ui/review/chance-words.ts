import { isUsual } from '../../core/usual';
import { sentences } from '../../i18n/joining';
import { t } from '../../i18n/t';
import { percentOf, type Swing } from '../../review/chances';
import type { ReadLink } from '../../review/link';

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

/** The coach has no estimate for a start that no deal comes to. */
export const showsFigures = ({ game, line }: ReadLink): boolean =>
  game.showsChance && isUsual(game.rules, line.positions[0] ?? []);

export const chanceWordsOf = (link: ReadLink): ChanceWords => (showsFigures(link) ? IN_FIGURES : IN_WORDS);
