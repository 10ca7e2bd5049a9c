import type { Face } from '../card';
import type { Place } from '../position';

type Named = Pick<Place, 'kind' | 'name'>;

export type LayoutProblem = { readonly cause?: LayoutProblem } & (
  | {
      readonly code:
        | 'layout-too-long'
        | 'no-layout'
        | 'unknown-form'
        | 'bad-json'
        | 'other-game'
        | 'several-layouts'
        | 'rows-or-piles'
        | 'bad-row'
        | 'needs-every-card'
        | 'foundations-unclear';
    }
  | { readonly code: 'at-line'; readonly line: number; readonly earlier: number }
  | { readonly code: 'unknown-place' | 'unpaired'; readonly text: string }
  | { readonly code: 'wrong-rows'; readonly found: string; readonly needed: string }
  | { readonly code: 'wrong-digits' | 'wrong-total'; readonly count: number; readonly needed: number }
  | { readonly code: 'too-many-piles' | 'too-many-cells' | 'bad-pass'; readonly most: number }
  | { readonly code: 'unknown-card' | 'foreign-card'; readonly text: string; readonly place: Named }
  | { readonly code: 'overfull' | 'unknown-in-sight'; readonly place: Named }
  | { readonly code: 'missing-card'; readonly card: Face; readonly sign: string; readonly others: number }
  | {
      readonly code: 'extra-card';
      readonly card: Face;
      readonly sign: string;
      readonly copies: number;
      readonly first: Named;
      readonly last: Named;
    }
);

/** A slip with its line, and perhaps an earlier one that has a part in it. A form without lines gives 0. */
export const atLine = (line: number, cause: LayoutProblem, earlier = 0): LayoutProblem =>
  line > 0 ? { code: 'at-line', line, earlier: earlier < line ? earlier : 0, cause } : cause;
