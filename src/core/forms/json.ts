import { wordsIn, type Word, type Written } from '../layout-text';
import { fail, type Result } from '../result';
import type { Rules } from '../rules';
import type { Line } from './lines';
import type { LayoutProblem } from './problem';
import { writtenOn } from './table';

/* Our own JSON, in which a place is a string, and that of Solvitaire and lonelybot, in which it is a list. */

const TABLES = ['piles', 'rows', 'tableau piles'];
const PLACES = ['cells', 'foundations', 'foundation', 'hole', 'stock', 'waste', 'reserve', 'cleared'];
/** Of other games that Solvitaire plays. */
const FOREIGN = ['sequences', 'accordion'];

const RANKS: Readonly<Record<string, string>> = { 1: 'A', 11: 'J', 12: 'Q', 13: 'K' };

/** In a list a rank may be a number, a suit in lower case is face down, and an empty string is a gap. */
function wordsOf(value: unknown): Word[] {
  if (!Array.isArray(value)) return wordsIn(typeof value === 'string' ? value : JSON.stringify(value));
  return value.flat().map((item: unknown) => {
    const text = typeof item === 'string' ? item.trim() || '-' : JSON.stringify(item);
    return {
      text: text.replace(/^1[1-3]?(?=[cdhs]$)/i, (rank) => RANKS[rank] ?? rank),
      line: 0,
      isFaceDown: /[cdhs]$/.test(text),
    };
  });
}

function objectIn(text: string): Readonly<Record<string, unknown>> | undefined {
  try {
    const json = text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1).replace(/[“”]/g, '"');
    return JSON.parse(json) as Record<string, unknown>;
  } catch {
    return undefined;
  }
}

export function jsonForm(rules: Rules, text: string): Result<Written, LayoutProblem> {
  if (/\}\s*\{/.test(text)) return fail({ code: 'several-layouts' });
  const fields = objectIn(text);
  // No layout's lists go deeper than two.
  if (!fields || /\[\s*\[\s*\[/.test(text)) return fail({ code: 'bad-json' });
  const table = TABLES.map((key) => fields[key]).find(Array.isArray);
  if (!table || FOREIGN.some((key) => key in fields)) return fail({ code: 'unknown-form' });
  const lines: Line[] = table.map((pile) => ({ label: '', line: 0, words: wordsOf(pile) }));
  for (const label of PLACES) {
    const value = fields[label] ?? '';
    // Their stock is dealt from its end.
    const words = label === 'stock' && Array.isArray(value) ? wordsOf(value).reverse() : wordsOf(value);
    lines.push({ label, line: 0, words });
  }
  if ('pass' in fields) lines.push({ label: 'pass', line: 0, words: wordsOf(fields['pass']) });
  return writtenOn(rules, lines, text.includes('<'), 'piles');
}
