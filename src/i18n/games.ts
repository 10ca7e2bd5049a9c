import type { Words } from './t';

type Message = () => string;

export interface Tip extends Partial<Readonly<Record<'piles' | 'label' | 'caption', Message>>> {
  readonly title: Message;
  readonly text: Message;
}

/** What a family's `words.yaml` gives its pages. */
interface FamilyWords
  extends
    Readonly<Record<'title' | 'summary' | 'introduction', Message>>,
    Partial<Readonly<Record<'aboutCards' | 'levels' | 'aboutLevels', Message>>> {
  /** `coach` or `solver`, where the tips were measured on its play. */
  readonly tipsFrom?: Message;
  readonly tips?: Readonly<Record<string, Tip>>;
}

export const wordsOf = ({ families }: Words, { id }: { readonly id: keyof Words['families'] }): FamilyWords =>
  families[id];

type Option = keyof Words['games']['variant'];

/** What tells a game from the rest of its family, such as "Draw 3". */
export const variantOf = (
  t: Pick<Words, 'games' | 'kit'>,
  options: Partial<Record<Option, string>>,
): string =>
  Object.entries(options)
    .map(([option, value]) => t.games.variant[option as Option]({ value }))
    .join(t.kit.betweenLabels());
