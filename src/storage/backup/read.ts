import * as v from 'valibot';
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { fail, ok, type Result } from '../../core/result';
import type { GameRecord } from '../../play/record';
import { withGrades } from '../old-formats';
import {
  BACKUP_VERSION,
  carriedSettings,
  FORMAT,
  MOST_BYTES,
  parseChoice,
  parseClaims,
  parseLineage,
  parseCurrent,
  parseDeal,
  parseGame,
  parseMeasures,
  parseMistake,
  parseTry,
  type Backup,
  type EntryProblem,
  type OnProgress,
} from './format';

type List = Exclude<keyof Backup, 'settings'>;

export type BackupProblem =
  | { readonly code: 'file-too-large' | 'file-unreadable' | 'file-empty' | 'file-cut-short' }
  | { readonly code: 'not-a-backup' | 'not-json' | 'newer-backup' }
  | { readonly code: 'file-too-intricate' }
  | { readonly code: 'bad-section'; readonly field: string }
  | { readonly code: 'bad-entry'; readonly list: List; readonly entry: number; readonly cause: EntryProblem }
  | { readonly code: 'repeated-id'; readonly entry: number };

const labelSchema = v.object({ format: v.literal(FORMAT) });
const newerSchema = v.object({ version: v.pipe(v.number(), v.gtValue(BACKUP_VERSION)) });
const anyList = v.custom<unknown[]>(Array.isArray);
const fileSchema = v.object({
  version: v.literal(BACKUP_VERSION),
  games: anyList,
  deals: anyList,
  current: anyList,
  lineages: v.optional(anyList, []),
  choices: v.optional(anyList, []),
  challenges: v.optional(anyList, []),
  measures: v.optional(anyList, []),
  tries: v.optional(anyList, []),
  mistakes: v.optional(anyList, []),
  settings: v.record(v.string(), v.unknown()),
});

/** Parsing takes many times a text's own size if it is all brackets or commas. The largest real backup has under half of these. */
const MOST = { depth: 32, containers: 2_000_000, values: 12_000_000 };

/** `cut-short` if the text ends inside a string, or with a bracket still open. */
function shapeOf(text: string): 'whole' | 'cut-short' | 'too-intricate' {
  let [depth, containers, values] = [0, 0, 0];
  let inString = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '\\') at++;
    else if (character === '"') inString = !inString;
    // No string has a line break in it, so one means a lost quote and not a lost ending.
    else if (inString && character === '\n') return 'whole';
    else if (inString) continue;
    else if (character === '}' || character === ']') depth--;
    else if (character === '{' || character === '[') {
      if (++depth > MOST.depth || ++containers > MOST.containers) return 'too-intricate';
    } else if (character === ',' && ++values > MOST.values) return 'too-intricate';
  }
  return depth > 0 ? 'cut-short' : 'whole';
}

function parseJson(text: string): Result<unknown, BackupProblem> {
  const first = /\S/.exec(text)?.[0];
  if (first === undefined) return fail({ code: 'file-empty' });
  if (first !== '{') return fail({ code: 'not-a-backup' });
  const shape = shapeOf(text.trimEnd());
  if (shape === 'too-intricate') return fail({ code: 'file-too-intricate' });
  try {
    return ok(JSON.parse(text));
  } catch {
    if (shape === 'cut-short') return fail({ code: 'file-cut-short' });
    return fail({ code: text.includes(FORMAT) ? 'not-json' : 'not-a-backup' });
  }
}

function withoutRepeats(games: readonly GameRecord[]): Result<GameRecord[], BackupProblem> {
  const byId = new Map<string, GameRecord>();
  for (const [index, game] of games.entries()) {
    const earlier = byId.get(game.id);
    if (earlier && JSON.stringify(earlier) !== JSON.stringify(game))
      return fail({ code: 'repeated-id', entry: index + 1 });
    byId.set(game.id, game);
  }
  return ok([...byId.values()]);
}

/** Reads and checks a whole backup file, replaying every line in it. */
export async function readBackup(file: Blob, onProgress: OnProgress): Promise<Result<Backup, BackupProblem>> {
  if (file.size > MOST_BYTES) return fail({ code: 'file-too-large' });
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return fail({ code: 'file-unreadable' });
  // A byte-order mark decides between UTF-16 and UTF-8, and is dropped.
  const json = parseJson(legacyHookDecode(new Uint8Array(bytes)));
  return json.ok ? parseBackup(json.value, onProgress) : json;
}

export function parseBackup(json: unknown, onProgress?: OnProgress): Result<Backup, BackupProblem> {
  if (!v.is(labelSchema, json)) return fail({ code: 'not-a-backup' });
  if (v.is(newerSchema, json)) return fail({ code: 'newer-backup' });
  const parsed = v.safeParse(fileSchema, json);
  if (!parsed.success) return fail({ code: 'bad-section', field: v.getDotPath(parsed.issues[0]) ?? '' });
  const { output } = parsed;
  let done = 0;
  const step = (): void => {
    onProgress?.(++done / (output.games.length + output.deals.length + output.current.length));
  };
  let problem: BackupProblem | undefined;
  /** After the first problem, no more is read. */
  const read = <T>(
    list: List,
    parse: (entry: unknown) => Result<T, EntryProblem>,
    afterEach?: () => void,
  ): T[] => {
    const values: T[] = [];
    for (const entry of output[list]) {
      if (problem) break;
      const value = parse(entry);
      if (value.ok) values.push(value.value);
      else problem = { code: 'bad-entry', list, entry: values.length + 1, cause: value.reason };
      afterEach?.();
    }
    return values;
  };
  const games = withoutRepeats(read('games', parseGame, step));
  if (!games.ok) return problem ? fail(problem) : games;
  const backup = {
    games: games.value,
    deals: read('deals', parseDeal, step),
    current: read('current', parseCurrent, step),
    challenges: read('challenges', parseClaims),
    measures: read('measures', parseMeasures),
    tries: read('tries', parseTry),
    mistakes: read('mistakes', parseMistake),
    lineages: read('lineages', parseLineage),
    choices: read('choices', parseChoice),
    settings: carriedSettings(withGrades(output.settings)),
  };
  return problem ? fail(problem) : ok(backup);
}
