import type { Position } from '../../core/position';
import { Children, STOCK_MOVE, withRoom, type Search, type Space } from './space';
import { StateTable } from './state-table';
import { ROOT, Trail } from './trail';

export interface BeamOptions {
  /** How many states each stage keeps at each depth. */
  readonly width: number;
  /** Using the stock leads to the next stage. Stages do not compete, since a deal makes any table worse. */
  readonly stages?: number;
  /** The earliest stage is dropped after this many moves without a better score. */
  readonly patience?: number;
  /** Only a win in fewer moves than this is wanted. */
  readonly limit: number;
  readonly mostBytes: number;
  readonly statesPerSlice?: number;
}

/** Candidates that score this much worse than a stage's best are never taken. */
const SCORE_RANGE = 512;

/** The moves on offer to one stage at one depth. */
class Candidates {
  /** Four words each: the parent, the move, the score, and the next candidate of that score. */
  entries: Int32Array = new Int32Array(1024);
  used = 0;
  best = Infinity;

  add(parent: number, move: number, score: number): void {
    const entries = (this.entries = withRoom(this.entries, this.used + 4));
    entries[this.used] = parent;
    entries[this.used + 1] = move;
    entries[this.used + 2] = score;
    this.used += 4;
    if (score < this.best) this.best = score;
  }

  /** Chains the candidates by score, and leaves the head of each chain in `heads`, or -1. */
  sortInto(heads: Int32Array): void {
    const { entries, best } = this;
    heads.fill(-1);
    for (let entry = this.used - 4; entry >= 0; entry -= 4) {
      const rank = entries[entry + 2]! - best;
      if (rank >= SCORE_RANGE) continue;
      entries[entry + 3] = heads[rank]!;
      heads[rank] = entry;
    }
  }

  clear(): void {
    this.used = 0;
    this.best = Infinity;
  }
}

/** Goes a move at a time and keeps only the best few positions. Running dry proves nothing. */
export function* beam(
  space: Space,
  position: Position,
  options: BeamOptions,
): Search<readonly number[] | 'dry' | 'gave up'> {
  const { width, stages = 1, patience = 10, statesPerSlice = 2048 } = options;
  // Each state is followed by its stage and its step in the trail.
  const stride = space.words + 2;
  const layerBytes = 4 * stride * width * stages;
  if (2 * layerBytes > options.mostBytes) return 'gave up';
  let layer = new Int32Array(layerBytes / 4);
  let nextLayer = new Int32Array(layerBytes / 4);
  const seen = new StateTable();
  const trail = new Trail();
  const children = new Children();
  const heads = new Int32Array(SCORE_RANGE);
  const offers = Array.from({ length: stages }, () => new Candidates());
  const records = offers.map(() => ({ score: Infinity, depth: 0 }));
  let earliest = 0;
  let end = stride;
  let work = 0;
  space.pack(position, layer, 0);
  layer[stride - 1] = ROOT;
  seen.set(layer, 0, 1);

  /** Offers a state's moves to their stages, and returns the one that wins, if any. */
  function offerMoves(at: number): number | undefined {
    const stage = layer[at + stride - 2]!;
    space.expand(layer, at, children);
    for (let child = 0; child < children.count; child++) {
      const move = children.moves[child]!;
      if (children.scores[child] === 0) return move;
      offers[move === STOCK_MOVE ? stage + 1 : stage]!.add(at, move, children.scores[child]!);
    }
    return undefined;
  }

  /** Adds a stage's best new states to the next layer, and returns the best score among them. */
  function select(stage: number): number {
    const offered = offers[stage]!;
    const { entries } = offered;
    const full = end + width * stride;
    let best = Infinity;
    offered.sortInto(heads);
    for (let rank = 0; rank < SCORE_RANGE && end < full; rank++) {
      for (let entry = heads[rank]!; entry >= 0 && end < full; entry = entries[entry + 3]!) {
        const parent = entries[entry]!;
        space.apply(layer, parent, entries[entry + 1]!, nextLayer, end);
        if (!seen.set(nextLayer, end, 1)) continue;
        best = Math.min(best, entries[entry + 2]!);
        end += stride;
        nextLayer[end - 2] = stage;
        nextLayer[end - 1] = trail.add(layer[parent + stride - 1]!, entries[entry + 1]!);
      }
    }
    return best;
  }

  for (let depth = 1; depth < options.limit && end > 0; depth++) {
    for (let at = 0; at < end; at += stride) {
      const winning = offerMoves(at);
      if (winning !== undefined) return trail.lineTo(layer[at + stride - 1]!, winning);
      if (++work % statesPerSlice === 0) yield;
    }
    end = 0;
    for (let stage = earliest; stage < stages; stage++) {
      const score = offers[stage]!.used > 0 ? select(stage) : Infinity;
      if (score < records[stage]!.score) records[stage] = { score, depth };
    }
    if (earliest < stages && depth - records[earliest]!.depth >= patience) earliest++;
    [layer, nextLayer] = [nextLayer, layer];
    const offerBytes = offers.reduce((sum, { entries }) => sum + entries.byteLength, 0);
    if (2 * (layerBytes + trail.bytes) + offerBytes + seen.bytes + space.bytes > options.mostBytes)
      return 'gave up';
    for (const offered of offers) offered.clear();
  }
  return 'dry';
}
