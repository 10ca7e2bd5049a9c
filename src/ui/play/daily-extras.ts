import { plural } from '../../core/words';
import { byMerit, progressOf, resultOf, streaksOf, type Progress } from '../../daily/progress';
import { medalName, nextGoal, resultWords } from '../../daily/words';
import type { Game } from '../../games/catalogue';
import type { CalendarDate } from '../../play/calendar';
import { hasBegun } from '../../play/record';
import type { GameStore } from '../../storage/game-store';
import { calendarAddress, formatAddress } from '../shell/addresses';
import { fill, find } from '../kit/elements';
import { whenSeenAgain } from '../shell/page-life';
import { shareDaily } from '../board/share-daily';
import { onNewDay, today } from '../shell/today';
import type { Controller } from '../../play/mid-end';

interface Parts {
  readonly game: Game;
  readonly controller: Controller;
  readonly store: GameStore;
}

const dailyOnTable = ({ live }: Controller): CalendarDate | undefined => {
  const { origin } = live.session.record;
  return origin.kind === 'daily' ? origin.date : undefined;
};

/** The game on the table counts as it stands, whether or not storage has it yet. */
async function readProgress({ game, controller, store }: Parts, date?: CalendarDate): Promise<Progress> {
  const stored = await store.ofDaily(game.id, date);
  const { session, slot } = controller.live;
  return progressOf(game, [...stored.filter(({ id }) => id !== slot.id), session.record]);
}

/** Daily leads straight to today's puzzle, and to the calendar once that is won or on the table. */
async function showLinks(parts: Parts): Promise<void> {
  const { game, controller } = parts;
  const date = today();
  const day = (await readProgress(parts, date)).get(date);
  const isWaiting = !day?.best && dailyOnTable(controller) !== date;
  for (const link of document.querySelectorAll<HTMLAnchorElement>('a[data-daily]')) {
    link.href = isWaiting ? formatAddress(game, { daily: date }) : calendarAddress(game);
    const isNew = isWaiting && !day;
    link.dataset['daily'] = isNew ? 'new' : '';
    link.title = isNew ? 'Today’s puzzle is waiting' : '';
  }
}

function showMedal({ game, controller }: Parts, date: CalendarDate, progress: Progress): void {
  const result = resultOf(game, controller.live.session.record);
  const day = progress.get(date);
  if (!result || !day?.best) return;
  const panel = find('#daily-result', HTMLElement);
  const streak = `Streak: ${plural(streaksOf(progress, today()).current, 'day')}.`;
  find('.medal', HTMLElement, panel).dataset['medal'] = result.medal;
  fill(panel, {
    medal: result.medal === 'won' ? 'Daily won' : `${medalName(result.medal)} medal`,
    goal:
      byMerit(day.best, result) < 0 ? `Your best stands: ${resultWords(day.best)}.` : nextGoal(game, result),
    streak: day.begunOnTime ? streak : 'Begun after its date, so it adds nothing to your streak.',
  });
  panel.hidden = false;
}

/** What the daily adds to the table: the way to today's puzzle, and a won one's medal, streak and Share. */
export function wireDaily(parts: Parts): void {
  const { game, controller } = parts;
  let progress: Progress = new Map();
  let shown = '';
  const refreshLinks = (): void => void showLinks(parts);
  controller.follow(() => {
    const { session, slot } = controller.live;
    const state = [slot.id, hasBegun(session.record), session.isWon].join();
    if (state === shown) return;
    shown = state;
    refreshLinks();
    find('#daily-result', HTMLElement).hidden = true;
    const date = dailyOnTable(controller);
    if (!date || !session.isWon) return;
    void readProgress(parts).then((read) => {
      if (state === shown) showMedal(parts, date, (progress = read));
    });
  });
  onNewDay(refreshLinks);
  whenSeenAgain(refreshLinks);
  // The result stays open, so what became of the share is said there.
  const voice = {
    say: (goal: string): void => {
      fill(find('#daily-result', HTMLElement), { goal });
    },
  };
  find('#share-daily', HTMLElement).addEventListener('click', () => {
    shareDaily(game, dailyOnTable(controller) ?? '', progress, voice);
  });
  for (const link of document.querySelectorAll<HTMLAnchorElement>('a[data-calendar]'))
    link.href = calendarAddress(game);
}
