import { computed, effect, type ReadonlySignal } from '@preact/signals-core';
import { gameWithId } from '../../games/catalogue';
import { labels } from '../../i18n/joining';
import { t } from '../../i18n/t';
import { bindActions } from '../kit/actions';
import { choicesInAddress, choose } from '../kit/choices';
import { fill, find } from '../kit/elements';
import type { Notices } from '../kit/notices';
import type { Chosen } from './level-table';

const EVERYTHING = { game: 'all', level: 'all', days: 'all', help: 'all', list: 'chosen', outcome: 'all' };

type Choices = Readonly<typeof EVERYTHING>;

export interface Filters {
  readonly choices: ReadonlySignal<Choices>;
  readonly chooseRow: (row: Chosen) => void;
}

const listNamed = (name: string): HTMLSelectElement => find(`select[name="${name}"]`, HTMLSelectElement);

const chosenIn = (name: string): string | undefined => listNamed(name).selectedOptions[0]?.text;

/** The page shows everything, unless its address or the player narrows it. Its first heading says which. */
export function followFilters(notices: Notices): Filters {
  const choices = choicesInAddress(Object.keys(EVERYTHING) as (keyof Choices)[], notices);
  const summary = find('#summary', HTMLElement);
  const isNarrowed = computed(() =>
    (['game', 'level', 'days', 'help'] as const).some((name) => choices.value[name] !== 'all'),
  );
  const turnTo = (view: Partial<Choices>): void => {
    choose(choices, view, 'kept');
    scrollTo(0, 0);
    find('h2', HTMLElement, summary).focus({ preventScroll: true });
  };
  find('#filters', HTMLDetailsElement).open = isNarrowed.value;
  // The other game may not have that level.
  listNamed('game').addEventListener('change', () => {
    choose(choices, { level: 'all' }, 'kept');
  });
  bindActions({ 'show-all': { run: turnTo.bind(null, EVERYTHING), isShown: () => isNarrowed.value } });
  effect(() => {
    const { game, level, days, help } = choices.value;
    const view = labels(
      chosenIn('game'),
      level !== 'all' && chosenIn('level'),
      days !== 'all' && chosenIn('days'),
      help === 'none' && t.stats.withoutHelp(),
    );
    fill(summary, { view });
    find('[value="expert"]', HTMLOptionElement, summary).disabled =
      gameWithId(game)?.grades.includes('expert') === false;
    find('#history .choice', HTMLElement).hidden = game === 'all' && level === 'all';
  });
  return { choices, chooseRow: turnTo };
}
