import type { Face } from './card';
import {
  cardsOf,
  placeAt,
  stockFeedsWaste,
  topOf,
  wouldRecycle,
  type Place,
  type Position,
  type Run,
} from './position';

/* What a sentence needs to know of the cards and places that it speaks of. */

export type PlaceMention = Pick<Place, 'kind' | 'name'>;

export const nameOfPlace = ({ kind, name }: Place): PlaceMention => ({ kind, name });

export interface RunMention {
  readonly head: Face;
  /** How many cards lie on it. */
  readonly more: number;
}

/** Where a carried card would end up. */
export type TargetMention =
  | { readonly on: 'card'; readonly top: Face; readonly place: Place }
  | { readonly on: 'nothing'; readonly place: Place };

export interface CarryMention {
  readonly run: RunMention;
  readonly from: Place;
  readonly target: TargetMention;
}

export function mentionRun(position: Position, run: Run): RunMention {
  const [head] = cardsOf(position, run);
  if (!head) throw new RangeError('There are no cards to speak of.');
  return { head, more: run.count - 1 };
}

export function mentionTarget(place: Place): TargetMention {
  const top = place.kind === 'pile' ? topOf(place) : undefined;
  return top ? { on: 'card', top, place } : { on: 'nothing', place };
}

export const mentionCarry = (position: Position, move: Run & { readonly to: number }): CarryMention => ({
  run: mentionRun(position, move),
  from: placeAt(position, move.from),
  target: mentionTarget(placeAt(position, move.to)),
});

/** What using the stock would do. */
export const stockUse = (position: Position): 'deal' | 'draw' | 'recycle' =>
  wouldRecycle(position) ? 'recycle' : stockFeedsWaste(position) ? 'draw' : 'deal';
