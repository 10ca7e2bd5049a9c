import { formatCard } from '../card';
import { faceOf, isCard, isGap, isStray, wordsIn, type Word } from '../layout-text';

/* A layout as people type, paste and save it, brought to the lines that say something about the table. */

export interface Line {
  /** In lower case. It is empty for a bare colon, and missing if there is nothing before the cards. */
  readonly label: string | undefined;
  readonly line: number;
  readonly words: readonly Word[];
}

/** Whether it is a pile or a row, and not some other place. */
export const isTable = ({ label = '' }: Line): boolean => /^\d*$/.test(label);

/** What people and programs call the places, by their names in the notation. `cells` stands for all of those. */
const PLACE_WORDS = Object.entries({
  cells: 'free[ -]?cells?|cells?|fc',
  h: 'foundations?|founds?|home(?: cells)?|hole',
  s: 'stock(?: pile)?|talon|draw pile',
  w: 'waste(?: pile)?',
  r: 'reserve',
  x: 'cleared',
  pass: 'passes(?: left)?|pass|redeals(?: left)?',
});

export const nameOf = (label: string): string =>
  PLACE_WORDS.find(([, words]) => new RegExp(`^(?:${words})$`).test(label))?.[0] ?? label;

const START = String.raw`^[\s",;|]*`;
const PILE = String.raw`(?:(?:pile|column|col|stack|row|(?:cascade|tableau|[cpt])(?= ?\d))[\s",;#]*)?`;
const NAMED = new RegExp(`${START}(${PLACE_WORDS.map(([, words]) => words).join('|')})\\b(?: ?:)?(.*)`, 'i');
const LABELLED = new RegExp(`${START}${PILE}(\\w{0,2}) ?:(.*)`, 'i');
const ANY_LABEL = new RegExp(`${START}([^:]{1,24}?) ?:(.*)`);
const NUMBERED = new RegExp(`${START}${PILE}(\\d\\d?)[.)]?(?=[\\s",;])(.*)`, 'i');

/** Freecell Solver's `H-5`: a suit, and how far it is home. */
export const HEIGHT = /^([cdhs])-(10|[\datjqk])$/i;

/** A title may have a word that reads as a card, such as "as". */
const isSurelyCard = (word: Word): boolean => isCard(word) && !/^[Aa][dhs]$/.test(word.text);

/** Words after a pile do not make a title of it. They are a slip, which is then named. */
function holdsCards(words: readonly Word[]): boolean {
  const sure = words.filter(isSurelyCard);
  const isMostlyCards = 2 * words.filter(isStray).length < words.length;
  return isMostlyCards || sure.length > 1 || (sure.length > 0 && sure[0] === words[0]);
}

/** A line that names a place. The names of a game and of its passes may also begin a title. */
function namedLineOf(text: string, line: number): Line | undefined {
  const [, name, named = ''] = NAMED.exec(text) ?? [];
  if (!name) return undefined;
  const [label, words] = [name.toLowerCase(), wordsIn(named, line)];
  const isMeant =
    nameOf(label) === 'pass'
      ? text.includes(':') || /^\d+$/.test(words[0]?.text ?? '')
      : holdsCards(words) ||
        words.length === 0 ||
        words.some((word) => HEIGHT.test(word.text)) ||
        // Cards that are not listed would count as played.
        (/^[sw]$/.test(nameOf(label)) && text.includes(':'));
  return isMeant ? { label, line, words } : undefined;
}

/** A line with cards that has no label of ours. Any other label is kept, so that it can be named. */
function otherLineOf(text: string, line: number): Line {
  const [, label = '', rest = ''] = ANY_LABEL.exec(text) ?? [];
  return label && !wordsIn(label).some(isCard)
    ? { label: label.toLowerCase(), line, words: wordsIn(rest, line) }
    : { label: undefined, line, words: wordsIn(text, line) };
}

function lineOf(text: string, line: number): Line | undefined {
  if (NAMED.test(text)) return namedLineOf(text, line);
  const [, label, rest = text] = LABELLED.exec(text) ?? [];
  const words = wordsIn(rest, line);
  // "3 KD" is as much number as card.
  const isNumbered = wordsIn(NUMBERED.exec(text)?.[2] ?? '').some(isSurelyCard);
  if (label === undefined) return isNumbered || holdsCards(words) ? otherLineOf(text, line) : undefined;
  // An empty pile is a label and no more, but a time of day is no pile.
  const isPile = /^\d*$/.test(label) && !/^\d\d\b/.test(rest);
  return isPile || holdsCards(words) ? { label: label.toLowerCase(), line, words } : undefined;
}

const namesIn = (words: readonly Word[]): string[] =>
  words.flatMap(({ text }) => faceOf(text) ?? []).map(formatCard);

/** A title may speak of a card on the table. If it has the only word of one, that card would pass for played. */
function tableLines(texts: readonly string[]): Line[] {
  const lines = texts.map((text, at) => (text ? lineOf(text, at + 1) : undefined));
  const placed = new Set(lines.flatMap((line) => namesIn(line?.words ?? [])));
  const hasOwnCard = (text: string): boolean =>
    text !== '' &&
    placed.size > 0 &&
    namesIn(wordsIn(text).filter(isSurelyCard)).some((name) => !placed.has(name));
  return texts.flatMap((text, at) => lines[at] ?? (hasOwnCard(text) ? otherLineOf(text, at + 1) : []));
}

/** A place's cards may run on below its name, if the piles came before it or have a heading of their own. */
function withRunOns(texts: readonly string[], lines: readonly Line[]): Line[] {
  const joined: Line[] = [];
  for (const line of lines) {
    const above = joined.at(-1);
    const isHeaded = (): boolean => texts.slice(line.line).find(Boolean)?.includes(':') === true;
    const runsOn =
      above &&
      !isTable(above) &&
      line.label === undefined &&
      texts.slice(above.line, line.line).every(Boolean) &&
      (joined.some(isTable) || (above.words.length === 0 && isHeaded()));
    if (runsOn) joined.splice(-1, 1, { ...above, words: [...above.words, ...line.words] });
    else joined.push(line);
  }
  return joined;
}

/** Numbers with no colon count as labels only if every line of the table has its own. */
function withNumbers(texts: readonly string[], lines: readonly Line[]): readonly Line[] {
  const numbered = lines.map((line) => {
    const [, label, rest = ''] =
      (line.label === undefined && NUMBERED.exec(texts[line.line - 1] ?? '')) || [];
    return label ? { ...line, label, words: wordsIn(rest, line.line) } : line;
  });
  return numbered.every(({ label }) => label !== undefined) ? numbered : lines;
}

export function linesIn(text: string): readonly Line[] {
  const texts = text
    .normalize('NFKC')
    .replace(/[\u200b-\u200f\ufeff]|\ufe0e|\ufe0f/g, '')
    // In Japan and China, and at bridge, the suit comes first.
    .replace(/(^|[\s,;:、])([♠-♧])(10|[2-9atjqk])(?![\w♠-♧])/gim, '$1$3$2')
    .replace(/(\w) ([♠-♧])/g, '$1$2')
    .split(/\r*\n|\r/);
  const lines = tableLines(texts);
  const hasCards = lines.some(({ words }) =>
    words.some((word) => !isGap(word) && (isCard(word) || HEIGHT.test(word.text))),
  );
  return hasCards ? withRunOns(texts, withNumbers(texts, lines)) : [];
}
