import { computed, signal, type ReadonlySignal } from '@preact/signals-core';
import type { DealFacts } from '../core/question';
import type { MidEnd } from '../play/mid-end';
import type { Settings } from '../play/settings';
import { HintSource, type FactStore } from './hint-source';
import { Hints, type AskPlayer } from './hints';
import { indicatorOf, type Indication } from './indicator';
import { compareWithPar, parOf, type Comparison, type Par } from './par';
import { Solution } from './solution';
import type { Ask } from './solver-client';
import { judgeLostDeals } from './losses';

export interface HelpParts {
  readonly settings: Settings;
  readonly facts: FactStore;
  readonly ask: Ask;
  readonly askPlayer: AskPlayer;
}

/** Everything that comes from the solver, kept in step with the game on the table. */
export interface TableHelp {
  readonly hints: Hints;
  readonly solution: Solution;
  readonly indicator: ReadonlySignal<Indication | undefined>;
  readonly facts: ReadonlySignal<DealFacts>;
  readonly par: ReadonlySignal<Par>;
  /** Of a won game whose par may be shown. */
  readonly comparison: ReadonlySignal<Comparison | undefined>;
}

export function helpFor(play: MidEnd, { settings, facts: store, ask, askPlayer }: HelpParts): TableHelp {
  const source = signal(new HintSource(play.game, play.deal.value, ask, store));
  play.line.subscribe(({ positions }) => {
    if (play.deal.value !== source.value.deal) {
      source.value.dismiss();
      source.value = new HintSource(play.game, play.deal.value, ask, store);
    }
    source.value.follow(positions);
  });
  play.replaced.subscribe((givenUp) => {
    if (givenUp) void judgeLostDeals(play.game, [givenUp.deal], { ask, facts: store });
  });
  const hints = new Hints(play, source, askPlayer);
  const facts = computed(() => source.value.facts.value);
  const par = computed(() => parOf(play.game, play.record.value.origin, facts.value));
  return {
    hints,
    solution: new Solution(play, source, hints),
    indicator: indicatorOf(play, source, settings),
    facts,
    par,
    comparison: computed(() =>
      play.isWon.value && !play.permission('par').refusal
        ? compareWithPar(par.value, play.moves.value, play.record.value.assisted)
        : undefined,
    ),
  };
}
