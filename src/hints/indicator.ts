import { computed, effect, signal, untracked, type ReadonlySignal } from '@preact/signals-core';
import type { MidEnd } from '../play/mid-end';
import type { Settings } from '../play/settings';
import type { Advice, HintSource } from './hint-source';

export type Indication = Advice['verdict'] | 'checking';

/** The optional mark that says, after each move, whether the game can still be won. Nothing while it is off. */
export function indicatorOf(
  play: MidEnd,
  source: ReadonlySignal<HintSource>,
  settings: Settings,
): ReadonlySignal<Indication | undefined> {
  const isShown = computed(() => {
    // It cannot ask after each move, so it waits until the player has agreed to other help.
    const { refusal, asks } = play.permission('indicator');
    return settings.get('indicator') && !refusal && !asks;
  });
  const judged = signal<Indication>('checking');

  effect(() => {
    if (!isShown.value) return undefined;
    const [position, hintSource] = [play.position.value, source.value];
    const interest = new AbortController();
    untracked(() => {
      play.noteHelp('indicator');
      judged.value = 'checking';
      void hintSource.judge(position, interest.signal).then(({ verdict }) => {
        if (!interest.signal.aborted) judged.value = verdict;
      });
    });
    return interest.abort.bind(interest, undefined);
  });

  return computed(() => {
    if (!isShown.value) return undefined;
    // A hint, or the search for par, may settle what the indicator's own short search could not.
    return judged.value === 'unknown' ? source.value.known(play.position.value).verdict : judged.value;
  });
}
