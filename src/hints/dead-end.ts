import { batch, computed, effect, signal, untracked, type ReadonlySignal } from '@preact/signals-core';
import type { Position } from '../core/position';
import type { MidEnd } from '../play/mid-end';
import type { Settings } from '../play/settings';
import type { Coaching } from './coaching';
import type { HintSource } from './hint-source';

/**
 * A proved loss that the player is told of without asking. `stuck` shows in the cards that they have seen, so it is no
 * help to say it. `lost` may not, and is said only in Simple mode.
 */
export type DeadEnd = 'stuck' | 'lost';

export function deadEndOf(
  play: MidEnd,
  source: ReadonlySignal<HintSource>,
  settings: Settings,
  coaching: Coaching | undefined,
): ReadonlySignal<DeadEnd | undefined> {
  const tellsLosses = computed(() => {
    // As with the indicator, a medal is never spent without the player's word. A dead deal has its own notice.
    const { refusal, asks } = play.permission('indicator');
    return settings.get('simple') && !refusal && !asks && source.value.facts.value.verdict !== 'unwinnable';
  });
  const sought = computed((): DeadEnd | undefined => {
    if (play.status.value !== 'playing' || play.moves.value === 0) return undefined;
    if (tellsLosses.value) return 'lost';
    // The mid-end's own search gives up on a table with many idle moves. The coach's sees through them.
    const advice = coaching?.advice.value;
    return typeof advice === 'object' && advice.plan.length === 0 ? 'stuck' : undefined;
  });
  const found = signal<{ readonly position: Position; readonly kind: DeadEnd } | undefined>(undefined);
  const deadEnd = computed(() => {
    const { position, kind } = found.value ?? {};
    // Whatever follows a lost position is lost.
    const holds = position !== undefined && play.line.value.positions.includes(position);
    return holds && (kind === 'stuck' || tellsLosses.value) ? kind : undefined;
  });

  // A search outlives a move, or one who taps faster than it ends would never be told.
  const isSearching = signal(false);
  const notLost = new WeakSet<Position>();
  const search = async (position: Position, kind: DeadEnd): Promise<void> => {
    isSearching.value = true;
    const { verdict } = await source.value.judge(position);
    batch(() => {
      if (verdict === 'unwinnable') found.value = { position, kind };
      else notLost.add(position);
      isSearching.value = false;
    });
  };
  effect(() => {
    const [position, kind] = [play.position.value, sought.value];
    if (!kind || isSearching.value || deadEnd.value || notLost.has(position)) return;
    void untracked(() => search(position, kind));
  });
  deadEnd.subscribe((kind) => {
    if (kind === 'lost' && !play.isStuck.value) play.noteHelp('indicator');
  });
  return deadEnd;
}
