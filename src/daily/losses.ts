import type { Game } from '../games/catalogue';
import type { Whereabouts } from '../play/calendar';
import type { GameRecord } from '../play/record';
import type { RecordStore } from '../play/record-store';
import type { Medal } from './medals';
import { readProgress } from './progress';
import { datesWon, resultOfMonth, streaksOf, type Streaks, type Trophy } from './streak';

/** What would go with a daily's record. Each part is there only if it would. */
export interface Losses {
  readonly medal?: Medal;
  /** As they would then be. */
  readonly streaks?: Streaks;
  readonly trophy?: Trophy;
}

export async function lossesWithout(
  store: Pick<RecordStore, 'ofDaily'>,
  game: Game,
  { id, origin }: Pick<GameRecord, 'id' | 'origin'>,
  now: Whereabouts,
): Promise<Losses> {
  if (origin.kind !== 'daily') return {};
  const earnedWithout = async (
    gone: string | undefined,
  ): Promise<{ medal: Medal | undefined; streaks: Streaks; trophy: Trophy | undefined }> => {
    const progress = await readProgress({
      ofDaily: async (of) => (await store.ofDaily(of)).filter((one) => one.id !== gone),
    });
    const all = [...progress.values()];
    return {
      medal: progress.get(game)?.get(origin.date)?.best?.medal,
      streaks: streaksOf(all, now),
      trophy: resultOfMonth(datesWon(all), origin.date).trophy,
    };
  };
  const [before, after] = await Promise.all([earnedWithout(undefined), earnedWithout(id)]);
  const isShorter =
    after.streaks.current < before.streaks.current || after.streaks.best < before.streaks.best;
  return {
    ...(before.medal && before.medal !== after.medal && { medal: before.medal }),
    ...(isShorter && { streaks: after.streaks }),
    ...(before.trophy && before.trophy !== after.trophy && { trophy: before.trophy }),
  };
}
