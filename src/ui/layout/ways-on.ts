import { computed, effect, type ReadonlySignal } from '@preact/signals-core';
import { dealPosition } from '../../core/deal';
import { microsoftDealOf } from '../../core/layout';
import type { Game } from '../../games/catalogue';
import { sentences } from '../../i18n/joining';
import { t } from '../../i18n/t';
import { cardsLeft, textOf, type Draft } from '../../play/draft';
import { openAdviser } from '../features/adviser';
import { bindActions } from '../kit/actions';
import { fill, find } from '../kit/elements';
import type { Notices } from '../kit/notices';
import { copyText } from '../kit/share';
import { fullLink, gameAddress } from '../shell/addresses';

const FIND_MS = 20_000;

/** What can be done with a layout once it is whole. */
export function offerWaysOn(
  draft: ReadonlySignal<Draft>,
  game: ReadonlySignal<Game>,
  notices: Notices,
): void {
  const box = find('#verdict', HTMLElement);
  const board = computed(() => (cardsLeft(draft.value) === 0 ? textOf(draft.value) : ''));
  const deal = computed(() => (board.value && microsoftDealOf(game.value.rules, board.value)) || 0);
  const address = computed(() => gameAddress(game.value, { board: board.value }));
  let solver: { readonly close: () => void } | undefined;

  address.subscribe(() => {
    solver?.close();
    solver = undefined;
    fill(box, { verdict: '' });
  });
  effect(() => {
    const ready = sentences(t.entry.ready(), deal.value > 0 && t.entry.isMicrosoft({ deal: deal.value }));
    fill(box, {
      state: board.value ? ready : t.entry.left({ count: cardsLeft(draft.value) }),
      'as-deal': t.entry.asDeal({ deal: deal.value }),
    });
    find('#ways-on', HTMLElement).hidden = !board.value;
  });
  const ask = async (): Promise<void> => {
    if (solver) return;
    const asked = (solver = openAdviser(game.value));
    fill(box, { verdict: t.help.thinking() });
    const question = { position: dealPosition(game.value.rules, board.value), findMs: FIND_MS, shortenMs: 0 };
    const answer = await asked.ask({ purpose: 'hint', question });
    if (solver === asked) fill(box, { verdict: t.entry.verdict[answer?.verdict ?? 'unknown']() });
  };
  bindActions({
    ask,
    play: { href: () => address.value },
    'as-deal': { href: () => gameAddress(game.value, { deal: deal.value }), isShown: () => deal.value > 0 },
    'copy-link': () => copyText(fullLink(address.value), notices.say, t.kit.linkCopied()),
  });
}
