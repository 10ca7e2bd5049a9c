import { dealPosition, type DealId } from '../core/deal';
import type { Position } from '../core/position';
import type { Rules } from '../core/rules';

/** An `absent` player has a seat, but has not joined the round. Nobody waits for them. */
export type State = 'finished' | 'playing' | 'out-of-time' | 'gave-up' | 'invalid' | 'absent';

const ORDER: readonly State[] = ['finished', 'playing', 'out-of-time', 'gave-up', 'invalid', 'absent'];

export interface Standing {
  readonly id: string;
  readonly name: string;
  readonly state: State;
  readonly moves: number;
  readonly percent: number;
  /** The time of a win, in a round that is for the first to finish. */
  readonly seconds?: number | undefined;
  /** A finished game, packed. */
  readonly line?: string;
  readonly assisted?: boolean | undefined;
  /** Only those who finished have one, and equal results share it. */
  readonly place?: number;
}

/** A standing as one player sees it. */
export interface Row extends Standing {
  readonly isOwn: boolean;
  /** Said in place of the state. */
  readonly remark?: 'away' | 'assisted' | undefined;
}

/** Those who share the first place, with the player's own row first. */
export const leadersOf = (rows: readonly Row[]): Row[] =>
  rows.filter(({ place }) => place === 1).sort((a, b) => Number(b.isOwn) - Number(a.isOwn));

const costOf = ({ seconds, moves }: Standing): number => seconds ?? moves;

/** Best first: the least time or the fewest moves among those who finished, then whoever has come furthest. Ties keep their order. */
export function rank<T extends Standing>(standings: readonly T[]): T[] {
  const finished = standings.filter(({ state }) => state === 'finished');
  return standings
    .map((standing) =>
      standing.state === 'finished'
        ? { ...standing, place: 1 + finished.filter((other) => costOf(other) < costOf(standing)).length }
        : standing,
    )
    .sort(
      (a, b) =>
        ORDER.indexOf(a.state) - ORDER.indexOf(b.state) || b.percent - a.percent || costOf(a) - costOf(b),
    );
}

/** How much of the deal's work is done. Only a win is 100. */
export function percentDone(rules: Rules, deal: DealId, position: Position): number {
  if (rules.isWon(position)) return 100;
  const share = 1 - rules.workLeft(position) / rules.workLeft(dealPosition(rules, deal));
  return Math.max(0, Math.min(99, Math.round(share * 100)));
}
