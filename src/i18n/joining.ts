import { t, type Words } from './t';

type Parts = readonly (string | false | undefined)[];

const joined = (parts: Parts, separator: string): string => parts.filter(Boolean).join(separator);

export const sentencesIn =
  ({ kit }: Pick<Words, 'kit'>) =>
  (...parts: Parts): string =>
    joined(parts, kit.betweenSentences());

/** Whole sentences, one after another. Those that are not there are passed over. */
export const sentences = (...parts: Parts): string => sentencesIn(t)(...parts);

/** Labels side by side, as in "2 suits · Deal 617". */
export const labels = (...parts: Parts): string => joined(parts, t.kit.betweenLabels());
