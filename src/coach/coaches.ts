import type { Game } from '../games/catalogue';
import { Coach, type Scale } from './coach';
import type { Thought } from './decide';
import { mindFor, type Trained } from './trained';
import klondike1 from './weights/klondike-1.json' with { type: 'json' };
import klondike3 from './weights/klondike-3.json' with { type: 'json' };
import measures from './weights/measures.json' with { type: 'json' };
import spider1 from './weights/spider-1.json' with { type: 'json' };
import spider2 from './weights/spider-2.json' with { type: 'json' };
import spider4 from './weights/spider-4.json' with { type: 'json' };

/** What the trainer measured of a finished coach. */
export interface Measures extends Scale {
  /** The least ease of an easy deal, and of a medium one. */
  readonly bars: readonly number[];
}

const SPIDER: Thought = {
  positions: 30_000,
  endings: 10,
  rivals: 7,
  margin: 0.35,
  reach: { samples: 26, positions: 500, endings: 2 },
};
const KLONDIKE: Thought = {
  positions: 500,
  endings: 100,
  rivals: 5,
  margin: 0.3,
  reach: { samples: 26, positions: 60, endings: 8 },
};

const COACHES: Partial<Record<Game['id'], readonly [Trained, Thought, Measures]>> = {
  'spider-1': [spider1, SPIDER, measures['spider-1']],
  'spider-2': [spider2, SPIDER, measures['spider-2']],
  'spider-4': [spider4, SPIDER, measures['spider-4']],
  'klondike-1': [klondike1, KLONDIKE, measures['klondike-1']],
  'klondike-3': [klondike3, KLONDIKE, measures['klondike-3']],
};

function entryOf({ id }: Game): readonly [Trained, Thought, Measures] {
  const entry = COACHES[id];
  if (!entry) throw new Error(`There is no coach for ${id}.`);
  return entry;
}

export const measuresOf = (game: Game): Measures => entryOf(game)[2];

/** Every game that hides cards has one. */
export function coachFor(game: Game): Coach {
  const [trained, thought, scale] = entryOf(game);
  return new Coach(game.rules, mindFor(game.rules, trained), thought, scale);
}
