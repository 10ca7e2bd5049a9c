import type { Game } from '../../games/catalogue';
import type { Declaration } from '../../games/declaration';
import type { Words } from '../../i18n/t';

/** The piles of each picture, as `drawIllustration` reads them. */
export const PICTURES = {
  build: 'KD 8S | 3C 7H | > | KD 8S 7H | 3C',
  buildHidden: '# 9D | # # 8S 7H | > | # 9D 8S 7H | # QC',
  buildAnySuit: '# # 9S | # # 8H | > | # # ~9S 8H | # QS',
  buildInSuit: 'KD 8H | 3C 7H | > | KD 8H 7H | 3C',
  group: '# 9D | # 8S KH 3C | > | # 9D 8S KH 3C | QC',
  groupInSuit: '# 9S | # 8S KH 3C | > | # 9S 8S KH 3C | QC',
  run: 'QH | 4D JS TD 9C 8H | > | QH JS TD 9C 8H | 4D',
  runByRoom: 'QH | 4D JS TD 9C | > | QH JS TD 9C | 4D',
  runInSuit: '# 8S 7S 6S 5S | | # ~8S ~7S 6H 5H',
  cell: ' | 6H 5S KC | > | KC | 6H 5S',
  sorted: 'KS QH JC TD | 9H 8S 7D | | 5C 4H 3S 2D AC | JD TS',
  home: 'AH | 9S 2H | > | 2H | 9S',
  homeRound: 'KH | 9S AH | > | AH | 9S',
  fullRun: 'KS QS JS TS 9S 8S 7S | 6S 5S 4S 3S 2S AS | > | KS',
  pair: '~JD / 4S 9H | > | JD',
  chain: '4D 9C | JS 8H | . | 7S | > | 7S 8H 9C',
  peak: '# / 8H 9C | . | 7S | > | QD | 7S 8H 9C',
};

/** A paragraph. A sentence keeps its place whether or not a game has it, so that a family's games can be compared. */
export interface Passage {
  readonly heading?: string;
  readonly sentences: readonly (string | false | undefined)[];
  readonly isList?: true;
  readonly picture?: keyof typeof PICTURES | false;
}

/** Puts one part of a game's declaration in words. */
export type Telling<Declared = Declaration> = (
  words: Words['rules'],
  game: Game & { declared: Declared },
) => Passage[];
