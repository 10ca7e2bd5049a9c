import { computed, effect, signal } from '@preact/signals-core';
import { formatMargin } from '../../i18n/figures';
import { t } from '../../i18n/t';
import type { Summary } from '../../play/summary';
import { bankOf, isStaked } from '../../stats/bank';
import { loadHistory } from '../../storage/history';
import { bindCommands } from '../board/commands';
import { resetBank } from '../features/reset-bank';
import { fill, find } from '../kit/elements';
import { follow } from '../kit/follow';
import { whenSeenAgain } from '../shell/page-life';
import { onNews } from '../shell/tabs';
import type { Parts } from './parts';

/** Simple mode shows no money, so there is nothing to explain. */
function tellOfPlayMoney({ settings, notices, help }: Parts): void {
  // There is no room for two notices on a phone.
  help.hints.reply.subscribe((reply) => {
    if (reply) notices.clear('play money');
  });
  follow(
    () => settings.wasRead.value && !settings.get('simple') && !settings.get('toldOfPlayMoney'),
    (isDue) => {
      if (!isDue) return;
      notices.show('play money', { text: t.bank.playMoney(), seconds: 15 });
      void settings.set('toldOfPlayMoney', true);
    },
  );
}

/** The running bank of a game for play money. The history is read once a game, and each move adds only its own game. */
export function followBank(parts: Parts): void {
  const { play, database, store, settings } = parts;
  if (!isStaked(play.game)) return;
  const id = computed(() => play.record.value.id);
  const others = signal<{ readonly besides: string; readonly games: readonly Summary[] } | undefined>(
    undefined,
  );
  const earlier = computed(() => bankOf(others.value?.games ?? [], settings.get('bankSince')));
  const read = async (): Promise<void> => {
    const besides = id.peek();
    const history =
      (await loadHistory(
        database,
        store.unsaved.map(({ record }) => record),
      )) ?? [];
    if (besides === id.peek())
      others.value = {
        besides,
        games: history.filter((game) => game.startedAt !== play.record.peek().startedAt),
      };
  };
  const reread = (): void => void read();
  follow(() => id.value, reread);
  onNews(reread);
  whenSeenAgain(reread);
  effect(() => {
    // Until the last game is among the others, the old figure is nearer the truth.
    if (others.value?.besides !== id.value) return;
    const own = { ...play.record.value, points: play.game.rules.points?.(play.line.value) };
    fill(document, { bank: formatMargin(earlier.value + bankOf([own], settings.get('bankSince'))) });
  });
  find('[data-score="bank"]', HTMLElement).hidden = false;
  bindCommands({ 'reset-bank': { run: resetBank.bind(null, settings), isShown: () => true } });
  tellOfPlayMoney(parts);
}
