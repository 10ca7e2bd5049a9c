import { computed, effect, signal, type ReadonlySignal } from '@preact/signals-core';
import { worded } from '../../i18n/explain';
import { formatDuration } from '../../i18n/figures';
import { sentences } from '../../i18n/joining';
import { t } from '../../i18n/t';
import { MODES } from '../../play/modes';
import { summarise } from '../../play/summary';
import { outcomeOf } from '../../play/record';
import { featsOf, type Feat } from '../../stats/feats';
import { loadHistory } from '../../storage/history';
import { countsOf } from '../board/scoreboard';
import { cloneTemplate, fill, find } from '../kit/elements';
import { follow } from '../kit/follow';
import type { Parts } from './parts';

const MOST_PRAISE = 3;

function wordsFor(feat: Feat, game: string): string {
  if (feat.code === 'first-win') return t.feats.firstWin({ game });
  if (feat.code === 'best-time') return t.feats.bestTime({ time: formatDuration(feat.ms) });
  return worded(t.feats.of, feat);
}

/** What the won game on the table does for the player's own records. */
function followFeats({ play, database }: Parts): ReadonlySignal<readonly Feat[]> {
  const feats = signal<readonly Feat[]>([]);
  const won = (): string | false =>
    MODES[play.mode.value].isCounted && outcomeOf(play.record.value) === 'won' && play.record.value.id;
  follow(won, (id) => {
    feats.value = [];
    if (!id) return;
    void loadHistory(database).then((history) => {
      if (history && won() === id)
        feats.value = featsOf(summarise({ ...play.record.value, id: play.storedId }), history);
    });
  });
  return feats;
}

/** The result leads with what went well. A count that fell short of par or the coach is a detail under the figures. */
export function followResult(parts: Parts, sheet: HTMLElement): void {
  const { play, help } = parts;
  // The sheet comes after the table, whose game may be over already.
  const { undos, hints } = play.record.value;
  fill(sheet, { ...countsOf(play), undos, hints, time: formatDuration(play.elapsedMs) });
  if (!play.game.rules.points) find('[data-score="points"]', HTMLElement, sheet).remove();
  const feats = followFeats(parts);
  const rivals = computed(() => {
    const [par, coach] = [help.comparison.value, help.besideCoach.value];
    return [
      coach === 'waiting' && { words: t.coach.playing(), isTriumph: false },
      typeof coach === 'object' && { words: t.coach.beside[coach.code](coach), isTriumph: coach.isTriumph },
      par !== undefined && { words: t.par.against[par.code](par), isTriumph: par.isTriumph },
    ].filter((rival) => rival !== false);
  });
  follow(
    () => [
      ...rivals.value.filter(({ isTriumph }) => isTriumph).map(({ words }) => words),
      ...feats.value.map((feat) => wordsFor(feat, t.games.name[play.game.id]())),
    ],
    (praise) => {
      const items = praise.slice(0, MOST_PRAISE).map((words) => cloneTemplate('praise', { words }));
      find('.praise', HTMLElement, sheet).replaceChildren(...items);
    },
  );
  effect(() => {
    const record = play.record.value;
    const helped = sentences(
      record.assisted && t.help.assisted(),
      outcomeOf(record) !== 'won' && t.play.raceWasOver(),
    );
    fill(sheet, {
      'against-par': sentences(...rivals.value.map(({ words, isTriumph }) => !isTriumph && words)),
      assisted: play.mode.value === 'practice' ? t.play.practice() : helped,
    });
  });
}
