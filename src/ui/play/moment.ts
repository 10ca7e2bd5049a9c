import { computed } from '@preact/signals-core';
import type { MonthResult } from '../../daily/streak';
import { labels } from '../../i18n/joining';
import { t } from '../../i18n/t';
import { MODES } from '../../play/modes';
import { outcomeOf } from '../../play/record';
import { isPlayed } from '../../play/state';
import { summarise, withVerdict, type Summary } from '../../play/summary';
import type { Achievement } from '../../stats/achievements';
import { achievementsFrom, openBefore, trophyFrom } from '../../stats/rewards';
import { loadHistory } from '../../storage/history';
import { saveMeasures } from '../../storage/measure-store';
import { drawBadge, wordsOfBadge } from '../features/achievements/badge';
import { cloneTemplate, fill, find } from '../kit/elements';
import { follow } from '../kit/follow';
import type { Parts } from './parts';

function trophyPicture({ trophy = 'bronze', ...month }: MonthResult): HTMLElement {
  const picture = cloneTemplate('new-reward', {
    kind: t.achievements.newTrophy(),
    name: t.daily.trophy({ trophy }),
    line: labels(t.daily.month({ date: month.month }), t.daily.daysOfMonth(month)),
  });
  find('.badge', HTMLElement, picture).remove();
  for (const part of picture.querySelectorAll<HTMLElement>('.trophy, .medal')) part.dataset['medal'] = trophy;
  return picture;
}

function badgePicture(achievement: Achievement): HTMLElement {
  const { name, line } = wordsOfBadge(achievement);
  const kind = t.achievements.newOne();
  const picture = cloneTemplate('new-reward', { kind, name, line: achievement.isPraised ? '' : line });
  find('.trophy', HTMLElement, picture).remove();
  drawBadge(picture, achievement);
  return picture;
}

/** What the solver and the coach know of the deal. Some of it may come only after the win. */
function findingsOf({ help }: Parts): Pick<Summary, 'coach' | 'par'> & { level: number | undefined } {
  const [{ verdict, settled, moves }, coach] = [help.par.value, help.besideCoach.value];
  return {
    level: help.grade.value,
    coach: typeof coach === 'object' ? { won: coach.won, moves: coach.moves } : undefined,
    par: verdict === 'winnable' && settled ? moves : undefined,
  };
}

/** Shows the trophy or else the rarest achievement, and counts the others. Returns the way to stop. */
function showRewards(parts: Parts, win: Summary, games: readonly Summary[], place: HTMLElement): () => void {
  const { settings } = parts;
  const month = trophyFrom(win, games);
  if (month) place.append(trophyPicture(month));
  // Simple mode has no way to the page that lists achievements.
  if (settings.get('simple')) return () => undefined;
  const records = { games, tries: [], shown: settings.get('shown') };
  const open = openBefore(win, records);
  return follow(findingsOf.bind(null, parts), ({ par, ...findings }) => {
    const earned = achievementsFrom({ ...withVerdict(win, par), ...findings }, records, open);
    if (!earned[0]) return;
    // A picture that the player is looking at stays.
    const isSeen = place.hasChildNodes() && place.closest('dialog[open]') !== null;
    if (!month && !isSeen) place.replaceChildren(badgePicture(earned[0]));
    const count = earned.length - (month ? 0 : 1);
    fill(place, { more: count > 0 ? t.achievements.more({ count }) : '' });
  });
}

/** Gives a new trophy or achievement its moment on the result. A win that is only opened again has had its own. */
export function followMoment(parts: Parts): void {
  const { play, database } = parts;
  const place = find('#moment', HTMLElement);
  // What is there before the sheet opens is read out with it.
  place.closest('dialog')?.setAttribute('aria-describedby', place.id);
  const won = computed(() => {
    const record = play.record.value;
    const isWon = MODES[play.mode.value].isCounted && outcomeOf(record) === 'won';
    return isWon && isPlayed(play.change.value) && record.id;
  });
  let stop: (() => void) | undefined;
  won.subscribe((id) => {
    stop?.();
    place.replaceChildren();
    if (!id) return;
    void loadHistory(database).then((games) => {
      if (games && won.value === id)
        stop = showRewards(parts, summarise({ ...play.record.value, id: play.storedId }), games, place);
    });
  });
  // The findings are kept, or a later win would earn the same achievements again.
  follow(
    () => won.value && findingsOf(parts),
    (found) => {
      if (!found) return;
      const { level, coach } = found;
      void saveMeasures(database, { game: play.game.id, deal: play.deal.value, level, coach, accuracy: {} });
    },
  );
}
