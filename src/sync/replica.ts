import type { Deal } from '../play/settings';
import type { Pairing } from './pairing';

/** One thing that travels whole: an attempt with all its lines, a try at a puzzle, a setting. */
export interface Item {
  readonly key: string;
  readonly at: number;
}

export interface Taken {
  readonly hasChanged: boolean;
  readonly forked: readonly Deal[];
  /** False if any item was refused. */
  readonly isWhole: boolean;
}

/** What syncing needs of storage. Each resolves to nothing if storage fails. */
export interface Replica {
  readonly unsent: () => Promise<Item[] | undefined>;
  /** A mark is the same on two devices that have the same of an item. */
  readonly everything: () => Promise<(Item & { readonly mark: string })[] | undefined>;
  /** Each item as JSON. */
  readonly texts: (keys: readonly string[]) => Promise<string[] | undefined>;
  /** Checks, replays and merges a list of such items. */
  readonly take: (items: unknown) => Promise<Taken | undefined>;
  readonly countGames: () => Promise<number | undefined>;
  /** The unsent items that are `taken` on are struck out with it. Resolves to whether it is stored. */
  readonly save: (pairing: Pairing, taken: readonly string[]) => Promise<boolean>;
}
