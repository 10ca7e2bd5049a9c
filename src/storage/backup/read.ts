import * as v from 'valibot';
import { fail, ok, type Result } from '../../core/result';
import { decodeText } from '../../core/text';
import type { GameRecord } from '../../play/record';
import {
  BACKUP_VERSION,
  carriedSettings,
  FORMAT,
  MOST_BYTES,
  parseClaims,
  parseCurrent,
  parseDeal,
  parseGame,
  type Backup,
  type OnProgress,
} from './format';

const FOREIGN = 'This file is not a SpiderCells backup. Choose the .json file that Export backup made.';

const labelSchema = v.object({ format: v.literal(FORMAT) });
const newerSchema = v.object({ version: v.pipe(v.number(), v.gtValue(BACKUP_VERSION)) });
const list = v.custom<unknown[]>(Array.isArray);
const fileSchema = v.object({
  version: v.literal(BACKUP_VERSION),
  games: list,
  deals: list,
  current: list,
  challenges: v.optional(list, []),
  settings: v.record(v.string(), v.unknown()),
});

/** Whether the text ends inside a string, or with a bracket still open. */
function isCutShort(text: string): boolean {
  let depth = 0;
  let inString = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '\\') at++;
    else if (character === '"') inString = !inString;
    // No string has a line break in it, so one means a lost quote and not a lost ending.
    else if (inString && character === '\n') return false;
    else if (!inString && (character === '{' || character === '[')) depth++;
    else if (!inString && (character === '}' || character === ']')) depth--;
  }
  return depth > 0;
}

function parseJson(text: string): Result<unknown> {
  const first = /\S/.exec(text)?.[0];
  if (first === undefined) return fail('The file is empty.');
  if (first !== '{') return fail(FOREIGN);
  try {
    return ok(JSON.parse(text));
  } catch {
    if (isCutShort(text.trimEnd()))
      return fail('The file is cut short: its end is missing. Copy or export it again.');
    return fail(text.includes(FORMAT) ? 'The backup is damaged: it is not valid JSON.' : FOREIGN);
  }
}

function parseAll<T>(
  noun: string,
  entries: readonly unknown[],
  parse: (entry: unknown) => Result<T>,
  afterEach: () => void,
): Result<T[]> {
  const values: T[] = [];
  for (const entry of entries) {
    const parsed = parse(entry);
    if (!parsed.ok)
      return fail(`${noun} ${values.length + 1} in the backup cannot be used. ${parsed.reason}`);
    values.push(parsed.value);
    afterEach();
  }
  return ok(values);
}

function withoutRepeats(games: readonly GameRecord[]): Result<GameRecord[]> {
  const byId = new Map<string, GameRecord>();
  for (const [index, game] of games.entries()) {
    const earlier = byId.get(game.id);
    if (earlier && JSON.stringify(earlier) !== JSON.stringify(game))
      return fail(`Game ${index + 1} in the backup has the id of an earlier game, but differs from it.`);
    byId.set(game.id, game);
  }
  return ok([...byId.values()]);
}

/** Reads and checks a whole backup file, replaying every line in it. */
export async function readBackup(file: Blob, onProgress: OnProgress): Promise<Result<Backup>> {
  if (file.size > MOST_BYTES) return fail('The file is too large: a backup can be at most 100 MB.');
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return fail('The file could not be read. It may have been moved or deleted.');
  const json = parseJson(decodeText(new Uint8Array(bytes)));
  if (!json.ok) return json;
  if (!v.is(labelSchema, json.value)) return fail(FOREIGN);
  if (v.is(newerSchema, json.value))
    return fail('This backup comes from a newer version of SpiderCells. Update the app, then import it.');
  const parsed = v.safeParse(fileSchema, json.value);
  if (!parsed.success)
    return fail(`The backup is damaged: its "${v.getDotPath(parsed.issues[0]) ?? ''}" is missing or wrong.`);
  const { output } = parsed;
  let done = 0;
  const step = (): void => {
    onProgress(++done / (output.games.length + output.deals.length + output.current.length));
  };
  const listed = parseAll('Game', output.games, parseGame, step);
  const games = listed.ok ? withoutRepeats(listed.value) : listed;
  if (!games.ok) return games;
  const deals = parseAll('Solved deal', output.deals, parseDeal, step);
  if (!deals.ok) return deals;
  const current = parseAll('Current game', output.current, parseCurrent, step);
  if (!current.ok) return current;
  const challenges = parseAll('Challenge', output.challenges, parseClaims, () => undefined);
  if (!challenges.ok) return challenges;
  return ok({
    challenges: challenges.value,
    games: games.value,
    deals: deals.value,
    current: current.value,
    settings: carriedSettings(output.settings),
  });
}
