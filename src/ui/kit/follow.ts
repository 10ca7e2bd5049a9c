import { effect, untracked } from '@preact/signals-core';

/**
 * Shows some state now, and again whenever it would read differently. This is for state that is built afresh each
 * time, and views that must not be redrawn for nothing, such as a list with the focus in it. Returns the way to stop.
 */
export function follow<State>(read: () => State, show: (state: State, isFirst: boolean) => void): () => void {
  let shown: string | undefined;
  return effect(() => {
    const state = read();
    const [before, now] = [shown, JSON.stringify([state])];
    shown = now;
    if (now !== before) untracked(show.bind(null, state, before === undefined));
  });
}
