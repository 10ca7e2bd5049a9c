import { computed, effect, signal } from '@preact/signals-core';
import { parseCard } from '../../core/card';
import { layoutCodeOf, parseLayout } from '../../core/layout';
import type { Order } from '../../core/layout-text';
import { gameWithId, HOME_GAME } from '../../games/catalogue';
import { explainFrom } from '../../i18n/explain';
import { sentences } from '../../i18n/joining';
import { t } from '../../i18n/t';
import { draftOf, textOf, whereIs, withCard, type Draft } from '../../play/draft';
import { bindActions } from '../kit/actions';
import { choicesInAddress } from '../kit/choices';
import { fill, find } from '../kit/elements';
import { gameAddress } from '../shell/addresses';
import { openSitePage } from '../features/site-page';
import { followTiles } from './tiles';
import { offerWaysOn } from './ways-on';

const { notices } = openSitePage(() => Promise.resolve());
const choices = choicesInAddress(['game', 'order'], notices);
const game = computed(() => gameWithId(choices.value.game) ?? HOME_GAME);
const order = computed(() => choices.value.order as Order);
const draft = signal(draftOf(new URLSearchParams(location.hash.slice(1)).get('cards') ?? '', order.value));
const earlier = signal<readonly Draft[]>([]);

function change(next: Draft): void {
  earlier.value = [...earlier.value, draft.value];
  draft.value = next;
}

/** Says where a card lies, if there is one at that place. */
function placeWords({ cards }: Draft, at: number): string | undefined {
  const card = parseCard(cards[at] ?? '');
  return card && t.entry.placed({ card, ...whereIs(at) });
}

function placeCard(name: string): void {
  const before = draft.value;
  const [after, from] = [withCard(before, name, order.value), before.cards.indexOf(name)];
  const card = parseCard(name);
  if (card && after === before) {
    notices.say(t.entry.alreadyOut({ card, ...whereIs(from) }));
    return;
  }
  change(after);
  notices.clear('remark');
  // A card that leaves another place may do so out of sight, so everybody is told.
  const tell = from < 0 ? notices.announce : notices.say;
  tell(sentences(placeWords(after, before.at), placeWords(after, from)));
}

function readText(event: SubmitEvent): void {
  event.preventDefault();
  const said = (event.submitter as HTMLButtonElement | null)?.value as Order | '' | undefined;
  const text = find('#layout-text', HTMLTextAreaElement).value;
  const linked = /#board=(\w+)/.exec(text)?.[1];
  const layout = parseLayout(game.value.rules, linked ?? text, linked ? 'rows' : said || undefined);
  fill(document, { problem: layout.ok ? '' : explainFrom(t.layout.of, layout.reason) });
  find('#which-order', HTMLElement).hidden = layout.ok || layout.reason.code !== 'rows-or-piles';
  if (!layout.ok) return;
  change(draftOf(layoutCodeOf(layout.value), order.value));
  find('[data-action="play"]', HTMLElement).focus();
}

followTiles(draft, (at) => (draft.value = { ...draft.value, at, isPicked: true }), placeCard);
offerWaysOn(draft, game, notices);
find('#typing', HTMLFormElement).addEventListener('submit', readText);
order.subscribe((chosen) => (draft.value = draftOf(textOf(draft.peek()), chosen)));
// The address keeps the cards for a reload, and for Back from the table.
effect(() => {
  const cards = textOf(draft.value);
  history.replaceState(
    null,
    '',
    `?${new URLSearchParams(choices.value).toString()}${cards && '#cards='}${cards}`,
  );
  find('#back-to-table', HTMLAnchorElement).href = gameAddress(game.value);
});
bindActions({
  undo: {
    isEnabled: () => earlier.value.length > 0,
    run: (): void => {
      draft.value = earlier.value.at(-1) ?? draft.value;
      earlier.value = earlier.value.slice(0, -1);
    },
  },
  clear: (): void => {
    change(draftOf('', order.value));
  },
});
