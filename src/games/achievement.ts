import type { Level } from './family';

/** What one finished game must show. It never counts with help, nor on a layout, which can be made as easy as one likes. */
export interface Deed {
  /** Their ids, unless any game will do. */
  readonly games?: readonly string[];
  readonly deal?: number;
  /** That level, or a harder one. */
  readonly level?: Level;
  readonly withoutUndo?: true;
  /** Par is met only in games that hide no card. */
  readonly mostOverPar?: number;
  readonly leastPoints?: number;
  readonly mostPoints?: number;
  /** So many cards played in a row, with no draw between them. */
  readonly chain?: number;
  /** Whether it counts though the game was not won. */
  readonly wonOrNot?: true;
}

export interface Badge {
  /** It names its picture, and its words in the section `achievements`. */
  readonly id: string;
  /** One of Lucide's. */
  readonly icon: string;
  /** Whether a result says as much anyway, so that the badge needs only its name there. */
  readonly isPraised?: true;
}

/** A family's own lie beside its declaration and not in it, since a table's page carries all of that. */
export interface DeedAchievement extends Badge {
  readonly deed: Deed;
}
