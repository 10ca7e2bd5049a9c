import { shortDate } from '../play/calendar';
import type { Attempt } from '../play/record';

/** As it stands in a sentence: "deal 617", "the daily for 25 Dec". */
export const puzzleName = ({ deal, origin }: Pick<Attempt, 'deal' | 'origin'>): string =>
  origin.kind === 'daily' ? `the daily for ${shortDate(origin.date)}` : `deal ${deal}`;

/** As it stands in a heading: "Deal 617", "Daily, 25 Dec". */
export const puzzleTitle = ({ deal, origin }: Pick<Attempt, 'deal' | 'origin'>): string =>
  origin.kind === 'daily' ? `Daily, ${shortDate(origin.date)}` : `Deal ${deal}`;
