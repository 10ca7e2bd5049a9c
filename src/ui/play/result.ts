import { computed, effect, signal, type ReadonlySignal } from '@preact/signals-core';
import { hasPar } from '../../hints/par';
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
import { briefName } from '../features/game-choices';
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

/** How the win stands beside the coach's game or, where no card is hidden, beside par. */
function rivalOf({ play, help }: Parts): { praise?: string | false; detail?: string } {
  const [par, coach] = [help.comparison.value, help.besideCoach.value];
  if (par) return { [par.isTriumph ? 'praise' : 'detail']: t.par.against[par.code](par) };
  if (typeof coach !== 'object') return coach ? { detail: t.coach.playing() } : {};
  return {
    praise: coach.isTriumph && t.coach.beaten(),
    detail: t.coach.beside({ ...coach, own: play.moves.value }),
  };
}

/** The result leads with what went well. A count that fell short of par or the coach is a detail under the figures. */
export function followResult(parts: Parts, sheet: HTMLElement): void {
  const { play } = parts;
  // The sheet comes after the table, whose game may be over already.
  fill(sheet, { ...countsOf(play), time: formatDuration(play.elapsedMs) });
  if (!hasPar(play.game)) find('[data-score="par"]', HTMLElement, sheet).remove();
  const points = find('[data-score="points"]', HTMLElement, sheet);
  points.classList.toggle('leading', play.game.rules.leadsWithPoints === true);
  if (!play.game.rules.points) points.remove();
  const feats = followFeats(parts);
  const rival = computed(() => rivalOf(parts));
  follow(
    () => [
      ...(rival.value.praise ? [rival.value.praise] : []),
      ...feats.value.map((feat) => wordsFor(feat, briefName(t, play.game))),
    ],
    (praise) => {
      const items = praise.slice(0, MOST_PRAISE).map((words) => cloneTemplate('praise', { words }));
      find('.praise', HTMLElement, sheet).replaceChildren(...items);
    },
  );
  effect(() => {
    const record = play.record.value;
    const helped = sentences(
      record.assisted && MODES[play.mode.value].remembersHelp && t.help.assisted(),
      outcomeOf(record) !== 'won' && t.play.raceWasOver(),
    );
    fill(sheet, {
      rival: rival.value.detail ?? '',
      assisted: play.mode.value === 'practice' ? t.play.practice() : helped,
    });
  });
}
