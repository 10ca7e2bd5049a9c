import type { DealId } from '../core/deal';
import { GAME_IDS } from '../games/compiled/ids';
import { DAY_MS } from '../play/calendar';
import { modeOf } from '../play/modes';
import { dealKey } from '../play/settings';
import { asOf, newestFirst, summarise, type Summary } from '../play/summary';
import { scan } from './archive';
import type { Database } from './database';
import { isKnownGame } from './parsed';
import type { Connection, Transaction } from './schema';
import { Summariser, type History } from './summarise';
import type { GameRecord } from '../play/record';

/*
 * Reading every record is slow, so the history is kept as one value in `summary`. Whatever writes a record or a
 * deal's facts or measures notes that deal in `changed`, in the same transaction, and those deals are summarised again.
 */

/** Raise the number when a `Summary` changes, so that one from an earlier release is made again. A new game has that effect too. */
const keyOfKept = (): string => `history 6 ${GAME_IDS.join()}`;

/** With more than this, reading everything is as quick. */
const MOST_CHANGED = 500;

/** Up to this many deals are summarised again at each visit, which is quicker than writing the whole history. */
const FEW_CHANGED = 20;

/** A rebuild puts a number of its own in the history's place, to tell at its end that nothing has come between. */
const newClaim = (): number => Math.random();

function parseKept(kept: unknown): History | undefined {
  try {
    const history = typeof kept === 'string' ? (JSON.parse(kept) as History) : undefined;
    return Array.isArray(history?.games) ? history : undefined;
  } catch {
    return undefined;
  }
}

async function withChanges(
  transaction: Transaction,
  kept: History,
  changed: [string, DealId][],
): Promise<History> {
  const summariser = new Summariser();
  await Promise.all(
    changed.map(async (key) => {
      summariser.takeFacts([await transaction.objectStore('deals').get(key)]);
      summariser.takeMeasures([await transaction.objectStore('measures').get(key)]);
      summariser.takeRecords(await transaction.objectStore('games').index('deal').getAll(key));
    }),
  );
  const stale = new Set(changed.map(([game, deal]) => dealKey({ game, deal })));
  return summariser.history({ ...kept, games: kept.games.filter((game) => !stale.has(dealKey(game))) });
}

/** The kept history, brought up to date. If there is none to trust, its place is claimed for a rebuild. */
async function readKept(connection: Connection, claim: number): Promise<History | undefined> {
  const transaction = connection.transaction(
    ['games', 'deals', 'measures', 'summary', 'changed'],
    'readwrite',
  );
  // What is kept is only a copy, so it is no trouble if it cannot be written.
  transaction.done.catch(() => undefined);
  const [summary, notes] = [transaction.objectStore('summary'), transaction.objectStore('changed')];
  const replaceWith = (value: string | number): void => {
    const write = async (): Promise<unknown> =>
      Promise.all([summary.clear(), summary.put(value, keyOfKept()), notes.clear()]);
    write().catch(() => undefined);
  };
  const [kept, changed, count] = await Promise.all([
    summary.get(keyOfKept()).then(parseKept),
    notes.getAllKeys(null, MOST_CHANGED + 1),
    transaction.objectStore('games').count(),
  ]);
  const isPatched = kept && changed.length > 0;
  const history =
    changed.length > MOST_CHANGED
      ? undefined
      : isPatched
        ? await withChanges(transaction, kept, changed)
        : kept;
  // The count also catches a record that was added or removed with no note.
  const isSound = history && history.games.length + Object.keys(history.unreadable).length === count;
  if (!isSound) replaceWith(claim);
  else if (changed.length > FEW_CHANGED) replaceWith(JSON.stringify(history));
  return isSound ? history : undefined;
}

async function keep(connection: Connection, claim: number, history: History): Promise<void> {
  const { store, done } = connection.transaction('summary', 'readwrite');
  const write = async (): Promise<void> => {
    if ((await store.get(keyOfKept())) === claim) await store.put(JSON.stringify(history), keyOfKept());
  };
  await Promise.allSettled([write(), done]);
}

/** From every record, or nothing if storage cannot be read. */
export async function rebuildHistory(database: Database): Promise<History | undefined> {
  const summariser = new Summariser();
  // Side by side, so that the browser reads one store while this works on the other.
  const scanned = await Promise.all([
    scan(database, 'deals', summariser.takeFacts),
    scan(database, 'measures', summariser.takeMeasures),
    scan(database, 'games', summariser.takeRecords),
  ]);
  return scanned.includes(false) ? undefined : summariser.history();
}

/** Every stored game that counts, newest first, or nothing if storage cannot be read. `unsaved` records replace the stored ones. */
export async function loadHistory(
  database: Database,
  unsaved: readonly GameRecord[] = [],
): Promise<Summary[] | undefined> {
  const claim = newClaim();
  const kept = await database.read((connection) => readKept(connection, claim));
  const history = kept ?? (await rebuildHistory(database));
  if (!history) return undefined;
  if (!kept) void database.write((connection) => keep(connection, claim, history));
  for (const trouble of new Set(Object.values(history.unreadable)))
    if (trouble !== 'unknown-game') database.report(trouble);
  const stored = history.games.filter((game) => unsaved.every(({ id }) => id !== game.id));
  const games =
    unsaved.length > 0
      ? [...unsaved.filter(isKnownGame).map(summarise), ...stored].sort(newestFirst)
      : stored;
  const now = Date.now();
  const counted = games.filter((game) => modeOf(game).isCounted).map((game) => asOf(game, now));
  // With no order, a game that is dated in the future has no known place, and must not stay the latest until then.
  const isMisdated = ({ order, at }: Summary): boolean => order === undefined && at > now + DAY_MS;
  return [...counted.filter((game) => !isMisdated(game)), ...counted.filter(isMisdated)];
}
