import { computed, untracked, type ReadonlySignal } from '@preact/signals-core';
import type { MidEnd } from '../play/mid-end';
import type { Settings } from '../play/settings';
import { answerTo, type Coaching } from './coaching';
import type { Advice, HintSource } from './hint-source';

/** The solver's verdict, or the coach's chance from 0 to 1. */
export type Indication = Advice['verdict'] | 'checking' | number;

function chanceOf({ advice }: Coaching): Indication {
  const { value } = advice;
  if (value === 'waiting') return 'checking';
  return value === 'failed' || value.isUnrated ? 'unknown' : value.chance;
}

/**
 * The optional mark that says, after each move, whether the game can still be won, or else what the coach thinks
 * of its chance, in a game that shows one. Nothing while it is off.
 */
export function indicatorOf(
  play: MidEnd,
  source: ReadonlySignal<HintSource>,
  settings: Settings,
  coaching: Coaching | undefined,
): ReadonlySignal<Indication | undefined> {
  const shows = computed(() => {
    // It cannot ask after each move, so it waits until the player has agreed to other help.
    const { refusal, asks } = play.permission('indicator');
    if (refusal || asks) return undefined;
    // After the way back the hints are the solver's, and the coach's chance says nothing of them.
    if (coaching && play.game.showsChance && settings.get('chance'))
      return play.record.value.wentBack ? 'verdict' : coaching;
    return settings.get('indicator') ? 'verdict' : undefined;
  });
  const judged = answerTo((signal) => {
    const [shown, position, hintSource] = [shows.value, play.position.value, source.value];
    return untracked(() => {
      if (shown) play.noteHelp('indicator');
      return shown === 'verdict' ? hintSource.judge(position, signal) : undefined;
    });
  });
  return computed(() => {
    if (shows.value !== 'verdict') return shows.value && chanceOf(shows.value);
    if (typeof judged.value !== 'object') return 'checking';
    // A hint, or the search for par, may settle what the indicator's own short search could not.
    const { verdict } = judged.value;
    return verdict === 'unknown' ? source.value.known(play.position.value).verdict : verdict;
  });
}
