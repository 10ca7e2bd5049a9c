import { computed, signal, type ReadonlySignal } from '@preact/signals-core';
import type { Analysis } from '../core/analysis';
import type { DealId } from '../core/deal';
import type { DealFacts } from '../core/question';
import type { CalendarDate } from '../play/calendar';
import type { GameRecord } from '../play/record';
import type { MidEnd } from '../play/mid-end';
import type { Settings } from '../play/settings';
import type { Adviser } from './adviser';
import { Coaching, compareWithCoach, type CoachComparison } from './coaching';
import { deadEndOf, type DeadEnd } from './dead-end';
import { Finish } from './finish';
import { HintSource, judgeLostDeals, type FactStore } from './hint-source';
import { Hints, type AskPlayer } from './hints';
import { indicatorOf, type Indication } from './indicator';
import { compareWithPar, parOf, type Comparison, type Par } from './par';
import { reviewedWins } from './reviewed-wins';
import { Solution } from './solution';

export interface HelpParts {
  readonly puzzleOn: (date: CalendarDate) => Promise<Pick<GameRecord, 'deal' | 'origin'>>;
  readonly settings: Settings;
  readonly facts: FactStore;
  /** The solver's reviews of games on a deal, as far as they are stored. */
  readonly reviewsOf: (deal: DealId) => Promise<Analysis[]>;
  readonly adviser: Adviser;
  readonly askPlayer: AskPlayer;
}

/** Everything that comes from the solver and the coach, kept in step with the game on the table. */
export interface TableHelp {
  readonly hints: Hints;
  readonly solution: Solution;
  readonly finish: Finish;
  readonly indicator: ReadonlySignal<Indication | undefined>;
  readonly deadEnd: ReadonlySignal<DeadEnd | undefined>;
  readonly facts: ReadonlySignal<DealFacts>;
  readonly par: ReadonlySignal<Par>;
  /** An index into the game's grades, once it is known. */
  readonly grade: ReadonlySignal<number | undefined>;
  /** The same, unless it is among the facts, which are stored anyway. */
  readonly unstoredGrade: ReadonlySignal<number | undefined>;
  /** Of a won game whose par may be shown. */
  readonly comparison: ReadonlySignal<Comparison | undefined>;
  /** The same, in a game that has a coach. */
  readonly besideCoach: ReadonlySignal<CoachComparison | 'waiting' | undefined>;
}

/** A daily's record names its par, but may have been imported, so only the app's own table is believed. */
function publishedPar(play: MidEnd, puzzleOn: HelpParts['puzzleOn']): ReadonlySignal<number | undefined> {
  const puzzle = signal<Pick<GameRecord, 'deal' | 'origin'> | undefined>(undefined);
  const date = computed(() =>
    play.record.value.origin.kind === 'daily' ? play.record.value.origin.date : undefined,
  );
  date.subscribe((day) => {
    if (day)
      puzzleOn(day).then(
        (found) => (puzzle.value = found),
        () => undefined,
      );
  });
  return computed(() => {
    const { deal, origin } = puzzle.value ?? {};
    return date.value && deal === play.deal.value && origin?.kind === 'daily' ? origin.par : undefined;
  });
}

export function helpFor(
  play: MidEnd,
  { settings, facts: store, adviser: { ask, askCoach }, askPlayer, puzzleOn, reviewsOf }: HelpParts,
): TableHelp {
  const source = signal(new HintSource(play.game, play.deal.value, ask, store));
  play.line.subscribe(({ positions }) => {
    if (play.deal.value !== source.value.deal) {
      source.value.dismiss();
      source.value = new HintSource(play.game, play.deal.value, ask, store);
    }
    source.value.follow(positions);
  });
  // Practice must keep the promise of the review that it came from, whose search had far longer than a hint's.
  source.subscribe((opened) => {
    const record = play.record.peek();
    if (record.origin.kind === 'practice')
      opened.adopt(reviewsOf(record.deal).then(reviewedWins.bind(null, play.game.rules, record)));
  });
  play.replaced.subscribe((givenUp) => {
    if (givenUp) void judgeLostDeals(play.game, [givenUp.deal], { ask, facts: store });
  });
  const coaching = askCoach && new Coaching(play, askCoach);
  const deadEnd = deadEndOf(play, source, settings, coaching);
  const hints = new Hints(play, { source, askPlayer, coaching, deadEnd });
  const facts = computed(() => source.value.facts.value);
  const published = publishedPar(play, puzzleOn);
  const par = computed(() => parOf(play.game, facts.value, published.value));
  const mayCompare = computed(() => play.isWon.value && !play.permission('par').refusal);
  const grade = computed(() => {
    const found = coaching ? coaching.grade.value : facts.value.grade;
    return typeof found === 'number' && facts.value.verdict !== 'unwinnable' ? found : undefined;
  });
  return {
    hints,
    solution: new Solution(play, source, hints),
    finish: new Finish(play, hints, coaching),
    indicator: indicatorOf(play, source, settings, coaching),
    deadEnd,
    facts,
    par,
    grade,
    unstoredGrade: computed(() => coaching && grade.value),
    comparison: computed(() =>
      mayCompare.value ? compareWithPar(par.value, play.moves.value, play.record.value.assisted) : undefined,
    ),
    besideCoach: computed(() => {
      const result = mayCompare.value ? coaching?.result.value : undefined;
      if (typeof result !== 'object') return result === 'waiting' ? result : undefined;
      return compareWithCoach(
        result,
        play.moves.value,
        play.record.value.assisted || play.mode.value === 'practice',
      );
    }),
  };
}
