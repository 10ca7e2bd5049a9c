/** Without case, accents, spaces or punctuation, and with katakana as the hiragana that a keyboard gives first. */
const plain = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]|ʼ/gu, '')
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60));

const wordsIn = (text: string): string[] => text.split(/\s/).map(plain).filter(Boolean);

/** "Yukon solitaire" asks for Yukon, even while it is half typed, but "solitaire" alone is a name. */
function wordsThatTell(query: string, common: string): string[] {
  const [words, commons] = [wordsIn(query), wordsIn(common)];
  const telling = words
    .filter((word) => !commons.some((one) => one.startsWith(word)))
    .map((word) => commons.reduce((rest, one) => rest.replace(one, ''), word))
    .filter(Boolean);
  return telling.length > 0 ? telling : words;
}

/**
 * Those whose names have every word of the query: first a whole name, then the start of one, then any part.
 * `common` has the words, such as "solitaire", that may be added to any name.
 */
export function searchNames<Named extends { readonly names: readonly string[] }>(
  all: readonly Named[],
  query: string,
  common: string,
): Named[] {
  const words = wordsThatTell(query, common);
  const whole = words.join('');
  if (!whole) return [];
  const ranked = all.flatMap((one) => {
    const names = one.names.map(plain);
    if (!words.every((word) => names.some((name) => name.includes(word)))) return [];
    return { one, rank: names.includes(whole) ? 0 : names.some((name) => name.startsWith(whole)) ? 1 : 2 };
  });
  return ranked.sort((a, b) => a.rank - b.rank).map(({ one }) => one);
}
