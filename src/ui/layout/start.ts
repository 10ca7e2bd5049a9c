import { effect } from '@preact/signals-core';
import { parseCard } from '../../core/card';
import { isLayout } from '../../core/deal';
import { dealNamedBy, parseLayout } from '../../core/layout';
import type { Order } from '../../core/layout-text';
import { placeAt } from '../../core/position';
import { explainFrom } from '../../i18n/explain';
import { t } from '../../i18n/t';
import { namesIn, slotOf, withCard, withoutCard, type Slot } from '../../play/draft';
import { bindActions } from '../kit/actions';
import { choicesInAddress } from '../kit/choices';
import { fill, find } from '../kit/elements';
import { gameAddress } from '../shell/addresses';
import { openSitePage } from '../features/site-page';
import { Entry, hasPasses } from './entry';
import { followTiles, slotWords } from './tiles';
import { offerWaysOn } from './ways-on';

const { notices, ready } = openSitePage(() => Promise.resolve());
const choices = choicesInAddress(['game', 'order', 'pass'], notices);
const entry = new Entry(choices, location.hash.slice(1));
const { game, draft, way, isTapped } = entry;
const textBox = find('#layout-text', HTMLTextAreaElement);
const ask = offerWaysOn(entry, notices);

/** Says which card lies in a slot, if there is one. */
function wordsFor(slot: Slot | undefined): string | undefined {
  const { rules } = game.value;
  const name = slot && namesIn(rules, draft.value)[slot.place]?.[slot.depth];
  return name && slotWords(placeAt(rules.deal([]), slot.place), slot.depth, name);
}

function placeCard(name: string): void {
  const [{ rules }, before, card] = [game.value, draft.value, parseCard(name)];
  const [after, from] = [withCard(rules, before, name, way.value), slotOf(rules, before, name)];
  if (after === before) {
    if (card && from) notices.say(t.entry.alreadyOut({ card, place: placeAt(rules.deal([]), from.place) }));
    return;
  }
  entry.change(after);
  notices.clear('remark');
  // A card that leaves another place may do so out of sight, so everybody is told.
  const tell = from ? notices.say : notices.announce;
  tell(wordsFor(slotOf(rules, after, name)) ?? '');
}

function complain(problem: string, asksOrder = false): void {
  fill(document, { problem });
  find('#which-order', HTMLElement).hidden = !asksOrder;
}

function readText(event: SubmitEvent): void {
  event.preventDefault();
  const { rules } = game.value;
  const said = (event.submitter as HTMLButtonElement | null)?.value as Order | '' | undefined;
  const named = dealNamedBy(rules, textBox.value);
  // Only those of FreeCell's kind are known again by their cards. Any other deal keeps its number at its own table.
  if (named?.ok && !isLayout(named.value) && !rules.isDealtAsFreeCell) {
    location.assign(gameAddress(game.value, { deal: named.value }));
    return;
  }
  const layout = parseLayout(rules, textBox.value, said || undefined);
  if (!layout.ok) complain(explainFrom(t.layout.of, layout.reason), layout.reason.code === 'rows-or-piles');
  else if (rules.isWon(layout.value)) complain(t.help.refusal['already-won']());
  else {
    complain('');
    entry.take(layout.value);
    void ask();
    find('[data-action="ask"]', HTMLElement).focus({ preventScroll: true });
    find('#verdict', HTMLElement).scrollIntoView();
  }
}

followTiles(entry, placeCard);
find('#typing', HTMLFormElement).addEventListener('submit', readText);
game.subscribe(() => {
  complain('');
});
effect(() => {
  const shown = { order: isTapped.value, pass: isTapped.value && hasPasses(game.value) };
  for (const [name, isShown] of Object.entries(shown))
    find(`#choice-${name}`, HTMLElement).parentElement?.toggleAttribute('hidden', !isShown);
  fill(document, { how: isTapped.value ? t.entry.how() : t.entry.pasteOnly() });
});
effect(() => {
  find('#back-to-table', HTMLAnchorElement).href = gameAddress(game.value);
});
// The address keeps the cards for a reload, and for Back from the table. Its `lang` and `simple` must be taken first.
void ready.then(() =>
  effect(() => {
    const { fragment } = entry;
    history.replaceState(
      null,
      '',
      `?${new URLSearchParams(choices.value).toString()}${fragment && '#'}${fragment}`,
    );
  }),
);
bindActions({
  undo: { isEnabled: () => entry.earlier.value.length > 0, run: entry.undo.bind(entry) },
  remove: (): void => {
    entry.change(withoutCard(game.value.rules, draft.value, way.value));
  },
  clear: (): void => {
    entry.change({ cards: {} });
  },
  'to-text': { isShown: () => isTapped.value, run: textBox.focus.bind(textBox) },
});
