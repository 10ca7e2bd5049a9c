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
    Partial<Readonly<Record<'otherNames' | 'aboutCards' | 'levels' | 'aboutLevels', Message>>> {
  /** `coach` or `solver`, where the tips were measured on its play. */
  readonly tipsFrom?: Message;
  readonly tips?: Readonly<Record<string, Tip>>;
}

export const wordsOf = ({ families }: Words, { id }: { readonly id: keyof Words['families'] }): FamilyWords =>
  families[id];

type Option = keyof Words['games']['variant'];

type Options = Partial<Record<Option, string>>;

export const variantsOf = (t: Pick<Words, 'games'>, options: Options): string[] =>
  Object.entries(options).map(([option, value]) => t.games.variant[option as Option]({ value }));

/** What tells a game from the rest of its family, such as "Draw 3". */
export const variantOf = (t: Pick<Words, 'games' | 'kit'>, options: Options): string =>
  variantsOf(t, options).join(t.kit.betweenLabels());

interface Named {
  readonly id: keyof Words['games']['name'];
  readonly family: { readonly id: keyof Words['families'] };
  readonly options: Options;
}

/** All that a game is called in some languages. A name with a comma counts as two. */
export function namesOf({ id, family, options }: Named, ...languages: Words[]): string[] {
  const names = languages.flatMap((t) => [
    t.games.family[family.id](),
    t.games.name[id](),
    variantOf(t, options),
    wordsOf(t, family).otherNames?.() ?? '',
  ]);
  return [...new Set(names.join().split(/, ?/))].filter(Boolean);
}
