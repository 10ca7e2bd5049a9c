import { ordinal } from '../../core/words';
import { shortDate } from '../../play/calendar';
import type { Attempt } from '../../play/record';

/** As it stands in a sentence: "deal 617", "the daily for 25 Dec". */
export const puzzleName = ({ deal, origin }: Pick<Attempt, 'deal' | 'origin'>): string =>
  origin.kind === 'daily'
    ? `the daily for ${shortDate(origin.date)}`
    : `${origin.kind === 'practice' ? 'practice on ' : ''}deal ${deal}`;

/** As it stands in a heading: "Deal 617", "Daily, 25 Dec", "Race, 2nd of 3". */
export function puzzleTitle({ deal, origin }: Pick<Attempt, 'deal' | 'origin'>): string {
  if (origin.kind === 'daily') return `Daily, ${shortDate(origin.date)}`;
  if (origin.kind === 'race')
    return `Race${origin.place ? `, ${ordinal(origin.place)}` : ''} of ${origin.players}`;
  if (origin.kind === 'practice') return 'Practice';
  return `${origin.kind === 'challenge' ? 'Challenge, deal' : 'Deal'} ${deal}`;
}
