import { t } from './t';

type Parts = readonly (string | false | undefined)[];

const joined = (parts: Parts, separator: string): string => parts.filter(Boolean).join(separator);

/** Whole sentences, one after another. Those that are not there are passed over. */
export const sentences = (...parts: Parts): string => joined(parts, t.kit.betweenSentences());

/** Labels side by side, as in "2 suits · Deal 617". */
export const labels = (...parts: Parts): string => joined(parts, t.kit.betweenLabels());
