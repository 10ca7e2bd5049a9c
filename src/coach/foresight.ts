import { formatCard, type Face } from '../core/card';
import { applyMoves } from '../core/moves';
import type { Position } from '../core/position';
import type { Move, Rules } from '../core/rules';
import { isBlank, showsBlank, unseenFaces, withBlanks, withoutBlanks, type Sight } from '../core/view';
import { chanceFrom, logOddsFrom } from './odds';
import type { Effort } from './planner';
import { seeded } from './random';
import { bestOf, CERTAIN, weigh, type Mind, type Prospect } from './weigh';

/** How far to look past the new cards. */
export interface Reach extends Effort {
  /** How many ways are tried that one new card could fall, and that several could. */
  readonly samples: number;
  readonly samplesOfSeveral: number;
}

/** One way that the unseen cards could come, in order, and its share of all the ways. */
interface Fall {
  readonly faces: readonly Face[];
  readonly share: number;
}

const MOST_CARDS_SHOWN = 12;
/** The network's own opinion of a plan keeps this share, since looking ahead has its noise too. */
const FIRST_OPINION = 0.35;
/** A plan that is a last resort has a toll greater than any chance, yet having it is far better than being stuck. */
const MOST_LATER_TOLL = 0.1;

/** The first cards are spread evenly over the ranks. The same falls serve every plan, so that luck cancels out. */
function fallsOf(unseen: readonly Face[], samples: number): Fall[] {
  const random = seeded(unseen.length);
  return Array.from({ length: samples }, (_, sample) => {
    const left = [...unseen];
    const faces = left.splice(Math.floor(((sample + 0.5) * left.length) / samples), 1);
    while (faces.length < MOST_CARDS_SHOWN && left.length > 0)
      faces.push(...left.splice(Math.floor(random() * left.length), 1));
    return { faces, share: 1 / samples };
  });
}

/** For one new card there are few enough falls to try each rank, in as many suits as the samples allow. */
function fallsOfOne(unseen: readonly Face[], samples: number): Fall[] {
  const ranks = [...new Set(unseen.map(({ rank }) => rank))];
  return ranks.flatMap((rank) => {
    const ofRank = unseen.filter((face) => face.rank === rank);
    const kinds = [...new Map(ofRank.map((face) => [formatCard(face), face])).values()];
    const tried = [...kinds, ...kinds]
      .slice(rank % kinds.length)
      .slice(0, Math.min(kinds.length, Math.ceil(samples / ranks.length)));
    const countOf = ({ suit }: Face): number => ofRank.filter((face) => face.suit === suit).length;
    const scale = ofRank.length / unseen.length / tried.reduce((sum, face) => sum + countOf(face), 0);
    return tried.map((face) => ({ faces: [face], share: countOf(face) * scale }));
  });
}

const blanksShown = (position: Position): number =>
  position.reduce((sum, { cards, faceDown }) => sum + cards.slice(faceDown).filter(isBlank).length, 0);

/** Weighs plans by what could be done next, averaged over the cards that they might show. */
export class Foresight {
  readonly #rules: Rules;
  readonly #mind: Mind;
  readonly #reach: Reach;
  readonly #start: Position;
  readonly #unseen: Face[];

  constructor(rules: Rules, mind: Mind, reach: Reach, sight: Sight) {
    [this.#rules, this.#mind, this.#reach] = [rules, mind, reach];
    this.#start = withBlanks(sight);
    this.#unseen = unseenFaces(rules, sight).sort((one, other) => one.rank - other.rank);
  }

  /** A plan's prospect, weighed again. Its moves must end by showing a new card. */
  past(plan: Prospect & { readonly moves: readonly Move[] }): Prospect {
    const end = applyMoves(this.#rules, this.#start, plan.moves);
    const falls =
      blanksShown(end) === 1
        ? fallsOfOne(this.#unseen, this.#reach.samples)
        : fallsOf(this.#unseen, this.#reach.samplesOfSeveral);
    let [chance, tolls] = [0, 0];
    for (const { faces, share } of falls) {
      const { logOdds, toll } = this.#bestFrom(this.#filled(end, [...faces]));
      chance += share * chanceFrom(logOdds);
      tolls += share * toll;
    }
    return {
      logOdds: FIRST_OPINION * plan.logOdds + (1 - FIRST_OPINION) * logOddsFrom(chance),
      toll: plan.toll + (1 - FIRST_OPINION) * tolls,
    };
  }

  #bestFrom(position: Position): Prospect {
    if (this.#rules.isWon(position)) return { logOdds: CERTAIN, toll: 0 };
    const { kind, options } = weigh(this.#mind, withoutBlanks(position), this.#reach);
    const { logOdds, toll } = bestOf(options);
    // The moves of a whole win are no reason to put it off.
    return { logOdds, toll: kind === 'shows' ? Math.min(toll, MOST_LATER_TOLL) : 0 };
  }

  /** A new card may finish a run, and so show another. */
  #filled(position: Position, faces: Face[]): Position {
    const filled = position.map((place) => {
      if (!isBlank(place.cards.at(-1)) || place.faceDown === place.cards.length) return place;
      const cards = place.cards.map((card, index) =>
        index >= place.faceDown && isBlank(card) ? { ...(faces.shift() ?? this.#unseen[0]!), id: 0 } : card,
      );
      return { ...place, cards };
    });
    const settled = this.#rules.settle?.(filled) ?? filled;
    return settled !== filled && showsBlank(settled) ? this.#filled(settled, faces) : settled;
  }
}
