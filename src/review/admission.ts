import { optionsOf, type Options } from '../play/address';
import type { CalendarDate } from '../play/calendar';
import { judgeReview, type Stake } from '../play/help';
import { modeOf } from '../play/modes';
import { isRacing } from '../play/record';
import type { RecordStore } from '../play/record-store';
import { raceOn, standingOf, type Deal, type Settings } from '../play/settings';

export interface AdmissionParts {
  readonly store: Pick<RecordStore, 'ofDeal'>;
  readonly settings: Settings;
  readonly now: number;
  readonly isChallenge: boolean;
  /** The open date whose puzzle the deal is, if there is one. */
  readonly findDaily: () => Promise<CalendarDate | undefined>;
  readonly askPlayer: (stake: Stake) => Promise<boolean>;
  readonly onMarked: () => void;
}

export interface Admission {
  /** Why the review is not shown. */
  readonly refusal?: 'racing' | 'declined';
  /** Whether it gives away a deal that the player has yet to win. */
  readonly isMarked: boolean;
  /** The way back: a room's code, or the options of the game's own page. */
  readonly back: { readonly room: string } | { readonly options: Options };
}

/** Carries out what the help policy says of reviewing a deal now. */
export async function admit(
  deal: Deal,
  { store, settings, now, isChallenge, findDaily, askPlayer, onMarked }: AdmissionParts,
): Promise<Admission> {
  const [records, daily] = await Promise.all([store.ofDeal(deal.game, deal.deal), findDaily()]);
  const standing = standingOf(settings, deal, now);
  const { refusal, asks, marks } = judgeReview({
    ...standing,
    isRaced: standing.isRaced || records.some((record) => isRacing(record, now)),
    records,
    isChallenge,
    isDaily: daily !== undefined,
  });
  if (refusal)
    return { refusal: 'racing', isMarked: false, back: { room: raceOn(settings, deal, now)?.code ?? '' } };

  const playing = records.find((record) => record.status === 'playing' && modeOf(record).isCounted);
  const back = { options: playing ? optionsOf(playing) : daily && (marks || asks) ? { daily } : {} };
  if (asks && !(await askPlayer(asks))) return { refusal: 'declined', isMarked: false, back };
  const marking = [settings.markShown(deal, now), ...(marks ? [settings.markReviewed(deal, true)] : [])];
  void Promise.all(marking).then(onMarked);
  return { isMarked: marks, back };
}
