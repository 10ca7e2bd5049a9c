import { dateOfDeal } from '../../daily/puzzles';
import { addDays } from '../../play/calendar';
import type { Reviewed } from '../../review/link';
import type { GameStore } from '../../storage/game-store';
import { raceOn, type SettingsStore } from '../../storage/settings';
import { addressOfAttempt, formatAddress, raceAddress } from '../shell/addresses';
import { confirmSheet } from '../kit/sheets';
import { joinTabs } from '../shell/tabs';
import { today } from '../shell/today';

export interface Admission {
  /** Why the review is not shown. */
  readonly refusal?: string;
  /** Whether it gives away a deal that the player has yet to win. */
  readonly isMarked?: boolean;
  /** The address of the game to go back to. */
  readonly table: string;
}

/** Decides whether a deal may be reviewed now. If the player has not won it, the next win is marked as assisted. */
export async function admit(
  { game, deal }: Reviewed,
  store: GameStore,
  settings: SettingsStore,
): Promise<Admission> {
  const key = { game: game.id, deal };
  const race = raceOn(settings.values, key, Date.now());
  if (race)
    return {
      refusal: 'You are racing this deal, so it cannot be reviewed until you are done.',
      table: raceAddress(race.code),
    };
  const records = (await store.ofDeal(game.id, deal)).filter(({ origin }) => origin.kind !== 'practice');
  if (records.some(({ status }) => status === 'won')) return { table: formatAddress(game) };
  const daily = await dateOfDeal(game.id, deal, addDays(today(), 1)).catch(() => undefined);
  const playing = records.find(({ status }) => status === 'playing');
  const table = playing ? addressOfAttempt(game, playing) : formatAddress(game, daily ? { daily } : {});
  if (settings.isReviewed(key)) return { isMarked: true, table };
  const isDaily = daily !== undefined || records.some(({ origin }) => origin.kind === 'daily');
  if (isDaily && !(await confirmSheet('daily-review')))
    return {
      refusal: 'Nothing has been shown, and your medal is safe. Win the puzzle first, then open this again.',
      table,
    };
  const tell = joinTabs(() => undefined);
  void settings.markReviewed(key, true).then(tell.bind(null, 'saved'));
  return { isMarked: true, table };
}
