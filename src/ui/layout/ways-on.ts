import { computed, effect, signal } from '@preact/signals-core';
import { isLayout, numberOf, orderedDeck } from '../../core/deal';
import { codeOf, dealIdOf } from '../../core/layout';
import type { Position } from '../../core/position';
import { replay } from '../../core/replay';
import { formatCard } from '../../core/card';
import { explainFrom } from '../../i18n/explain';
import { sentences } from '../../i18n/joining';
import { adviceWords } from '../../i18n/moves';
import { t } from '../../i18n/t';
import { slotOf } from '../../play/draft';
import { formatReviewLink } from '../../review/link';
import { openAdviser } from '../features/adviser';
import { bindActions } from '../kit/actions';
import { cloneTemplate, fill, find } from '../kit/elements';
import type { Notices } from '../kit/notices';
import { copyText } from '../kit/share';
import { fullLink, gameAddress, reviewAddress } from '../shell/addresses';
import type { Entry } from './entry';

const EFFORT = { findMs: 20_000, shortenMs: 1000 };
const MOVES_IN_WORDS = 3;

/** How many cards have not been entered. */
function cardsLeftOut({ game, draft, isTapped }: Entry): number {
  const { rules } = game.value;
  const isLeftOut = (name: string): boolean => !slotOf(rules, draft.value, name);
  return isTapped.value ? orderedDeck(rules).map(formatCard).filter(isLeftOut).length : 0;
}

/** The answer, and what else can be done with a position once it is whole. Returns the way to ask. */
export function offerWaysOn(entry: Entry, notices: Notices): () => Promise<void> {
  const { game, position } = entry;
  const box = find('#verdict', HTMLElement);
  const open = computed((): Position | undefined => {
    const { value } = position;
    return value.ok && !game.value.rules.isWon(value.value) ? value.value : undefined;
  });
  const board = computed(() => (open.value ? codeOf(game.value.rules, open.value) : ''));
  const address = computed(() => gameAddress(game.value, { board: board.value }));
  // Looking for a number takes a moment, so it is done only when the cards change.
  const deal = computed(() => {
    const start = address.value && open.peek();
    return start ? dealIdOf(game.peek().rules, start) : '';
  });
  const win = signal<readonly string[]>([]);
  let solver: { readonly close: () => void } | undefined;

  const say = (verdict: string, moves: readonly string[] = []): void => {
    const line = replay(game.peek().rules, open.peek() ?? [], moves.slice(0, MOVES_IN_WORDS));
    const words = line.moves.map((move, at) => adviceWords(line.positions[at] ?? [], move));
    find('[aria-live]', HTMLElement, box).classList.toggle('has-answer', verdict !== '');
    find('[data-action="ask"]', HTMLElement).classList.toggle('primary', moves.length === 0);
    fill(box, { answer: verdict, way: moves.length > 0 ? t.entry.way({ moves: moves.length }) : '' });
    find('#first-moves', HTMLElement).replaceChildren(
      ...words.map((move) => cloneTemplate('first-move', { move })),
    );
    win.value = moves;
  };
  computed(() => address.value + entry.fragment).subscribe(() => {
    solver?.close();
    solver = undefined;
    say('');
  });
  effect(() => {
    const [count, number] = [cardsLeftOut(entry), numberOf(deal.value)];
    const whole = count > 0 ? t.entry.workedOut({ count }) : t.entry.ready();
    fill(box, {
      state: board.value ? sentences(whole, number > 0 && t.entry.isMicrosoft({ deal: number })) : '',
      'as-deal': t.entry.asDeal({ deal: number }),
    });
    box.hidden = !entry.isTapped.value && !board.value;
    find('#ways-on', HTMLElement).hidden = !board.value;
  });
  const ask = async (): Promise<void> => {
    const { value: read } = position;
    if (!open.value) say(read.ok ? t.help.refusal['already-won']() : explainFrom(t.layout.of, read.reason));
    if (solver || !open.value) return;
    const asked = (solver = openAdviser(game.value));
    say(t.help.thinking());
    const answer = await asked.ask({ purpose: 'hint', question: { position: open.value, ...EFFORT } });
    if (solver !== asked) return;
    asked.close();
    say(t.entry.verdict[answer?.verdict ?? 'unknown'](), answer?.moves);
  };
  bindActions({
    ask,
    steps: {
      href: () => reviewAddress(formatReviewLink({ game: game.value, deal: deal.value, moves: win.value })),
      isShown: () => win.value.length > 0,
    },
    play: { href: () => address.value },
    'as-deal': {
      href: () => gameAddress(game.value, { deal: deal.value }),
      isShown: () => !isLayout(deal.value),
    },
    'copy-link': () => copyText(fullLink(address.value), notices.say, t.kit.linkCopied()),
  });
  return ask;
}
