import type { Game } from '../../games/catalogue';
import type { GameRecord } from '../../play/record';
import { formatReviewLink, type Reviewed } from '../../review/link';
import { pageAddress } from './addresses';

export const reviewAddress = (reviewed: Reviewed): string =>
  `${pageAddress('review/')}#${formatReviewLink(reviewed)}`;

/** For a list that has only the id of a record. */
export const storedReviewAddress = (attempt: string): string =>
  `${pageAddress('review/')}#${new URLSearchParams({ attempt }).toString()}`;

export const reviewOf = (game: Game, { deal, steps, cursor }: GameRecord): Reviewed => ({
  game,
  deal,
  moves: steps.slice(0, cursor).flatMap((step) => step.split(' ')),
});
