import { nextGoal } from '../../daily/medals';
import { byMerit, readProgress, resultOf, type DailyResult, type Progress } from '../../daily/progress';
import { datesInStreak, datesWon, resultOfMonth, streaksOf } from '../../daily/streak';
import type { Game } from '../../games/catalogue';
import { t } from '../../i18n/t';
import type { CalendarDate } from '../../play/calendar';
import { playedGames } from '../../storage/played';
import { briefName } from '../features/game-choices';
import { dailyAddress } from '../features/medals/daily-address';
import { shareDaily } from '../features/medals/share-daily';
import { fill, find } from '../kit/elements';
import { follow } from '../kit/follow';
import { hereAndNow, today } from '../shell/today';
import type { Parts } from './parts';

interface Win {
  readonly date: CalendarDate;
  readonly result: DailyResult;
  /** That of every game, with this win in it. */
  readonly progress: ReadonlyMap<Game, Progress>;
}

function showMedal({ play }: Parts, panel: HTMLElement, { date, result, progress }: Win): void {
  const { game } = play;
  const all = [...progress.values()];
  const best = progress.get(game)?.get(date)?.best ?? result;
  const days = (): number => streaksOf(all, hereAndNow()).current;
  const { month, next: trophy, isJustEarned } = resultOfMonth(datesWon(all), date);
  const next = nextGoal(game, result);
  // Once the deal has been shown, no later try can earn more.
  const goal = next && !result.assisted && !play.isGivenAway.value ? t.play.nextGoal(next) : '';
  find('.medal', HTMLElement, panel).dataset['medal'] = result.medal;
  fill(panel, {
    medal: t.play.medal(result),
    goal: byMerit(best, result) < 0 ? t.play.bestStands({ best }) : goal,
    streak: datesInStreak(all).has(date) ? t.play.streak({ days: days() }) : t.play.begunLate(),
    trophy: trophy && !isJustEarned ? t.play.trophyAhead({ month, ...trophy }) : '',
  });
  // The result stays open, so what became of the share is said there.
  find('#share-daily', HTMLElement).onclick = (): void => {
    shareDaily(game, date, best, days(), (said) => {
      fill(panel, { goal: said });
    });
  };
  panel.hidden = false;
}

/** The way to the next daily takes the place of New game as the main button. */
function leadOn(next?: { readonly game: Game; readonly address: string }): void {
  const link = find('#next-daily', HTMLAnchorElement);
  const newGame = find('#result [data-action="new-game"]', HTMLElement);
  link.hidden = !next;
  for (const look of ['button', 'primary']) newGame.classList.toggle(look, !next);
  newGame.classList.toggle('quiet', next !== undefined);
  if (!next) return;
  link.href = next.address;
  link.textContent = t.play.nextDaily({ game: briefName(t, next.game) });
  if (document.activeElement === newGame) link.focus();
}

async function showWin(parts: Parts, panel: HTMLElement): Promise<void> {
  const { play, store, database, settings } = parts;
  const record = play.record.value;
  const result = resultOf(play.game, record);
  if (!result || record.origin.kind !== 'daily') return;
  const [progress, played, lineUp] = await Promise.all([
    readProgress(store, { ...record, id: play.storedId }),
    playedGames(database),
    // It brings the guests' table, which no other game on the table needs.
    import('../../daily/line-up').catch(() => undefined),
  ]);
  if (play.record.value.id !== record.id || !play.isWon.value) return;
  showMedal(parts, panel, { date: record.origin.date, result, progress });
  const date = today.value;
  const game = lineUp?.nextDaily(date, played, progress);
  fill(panel, { 'all-won': lineUp && !game ? t.play.allDailiesWon() : '' });
  // Simple mode keeps to one game.
  if (game && !settings.get('simple'))
    leadOn({ game, address: dailyAddress(game, date, progress.get(game)?.get(date)) });
}

/** What a won daily adds to the result: its medal, the streak, Share, and the way to today's next one. */
export function followDailyResult(parts: Parts): void {
  const { play, settings } = parts;
  const panel = find('#daily-result', HTMLElement);
  follow(
    () => [play.record.value.id, play.isWon.value, today.value, settings.get('simple')],
    () => {
      panel.hidden = true;
      leadOn();
      void showWin(parts, panel);
    },
  );
}
