import { isCard, isGap, isStray, wordsIn, type Word } from '../layout-text';

/* A layout as people type, paste and save it, brought to the lines that say something about the table. */

export interface Line {
  /** In lower case. It is empty for a bare colon, and missing if there is nothing before the cards. */
  readonly label: string | undefined;
  readonly line: number;
  readonly words: readonly Word[];
}

/** What people and programs call the places, by their names in the notation. `cells` stands for all of those. */
const PLACE_WORDS = Object.entries({
  cells: 'free ?cells?|cells|fc',
  h: 'foundations?|founds?|home|hole',
  s: 'stock|talon',
  w: 'waste',
  r: 'reserve',
  x: 'cleared',
  pass: 'passes(?: left)?|pass|redeals(?: left)?',
});

export const nameOf = (label: string): string =>
  PLACE_WORDS.find(([, words]) => new RegExp(`^(?:${words})$`).test(label))?.[0] ?? label;

const START = String.raw`^[\s",;|]*`;
const PILE = String.raw`(?:(?:pile|column|col|stack|row)[\s",;]*)?`;
const NAMED = new RegExp(`${START}(${PLACE_WORDS.map(([, words]) => words).join('|')})\\b(?: ?:)?(.*)`, 'i');
const LABELLED = new RegExp(`${START}${PILE}(\\w{0,2}) ?:(.*)`, 'i');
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

function lineOf(text: string, line: number): Line | undefined {
  const [, name, named = ''] = NAMED.exec(text) ?? [];
  if (name) {
    const [label, words] = [name.toLowerCase(), wordsIn(named, line)];
    const isMeant =
      nameOf(label) === 'pass'
        ? text.includes(':') || /^\d+$/.test(words[0]?.text ?? '')
        : holdsCards(words) || words.some((word) => HEIGHT.test(word.text));
    return isMeant ? { label, line, words } : undefined;
  }
  const [, label, rest = text] = LABELLED.exec(text) ?? [];
  const words = wordsIn(rest, line);
  // An empty pile is a label and no more, but a time of day is no pile.
  const isPile = /^\d*$/.test(label ?? 'none') && !/^\d\d\b/.test(rest);
  return isPile || holdsCards(words) ? { label: label?.toLowerCase(), line, words } : undefined;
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
    .replace(/(\w) ([♠-♧])/g, '$1$2')
    .split(/\r*\n|\r/);
  const lines = texts.flatMap((line, at) => {
    // "3 KD" is as much number as card.
    const [, , rest = ''] = NUMBERED.exec(line) ?? [];
    const isShort = wordsIn(rest).some(isSurelyCard);
    return (
      lineOf(line, at + 1) ??
      (isShort ? { label: undefined, line: at + 1, words: wordsIn(line, at + 1) } : [])
    );
  });
  const hasCards = lines.some(({ words }) =>
    words.some((word) => !isGap(word) && (isCard(word) || HEIGHT.test(word.text))),
  );
  return hasCards ? withNumbers(texts, lines) : [];
}
