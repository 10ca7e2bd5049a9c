import * as v from 'valibot';
import { seriesOf } from '../../play/record';
import { covers, revisionsOf } from '../../play/revisions';
import { settingsSchema, type SettingName } from '../../play/settings';
import { noteUnsent } from '../database';
import type { Transaction } from '../schema';
import { withoutShelf } from '../game-store';
import {
  choiceSchema,
  chosenGameSchema,
  CURRENT,
  currentSchema,
  fixedOrderOf,
  isLater,
  isPersonal,
  keyOf,
  partsOf,
  settingFrom,
  type Choice,
  type Current,
} from './choice';
import { storedSchema } from '../move-list';
import { allParsed, isUnknownGame, ofAnyGame, parsed } from '../parsed';
import { readHeld } from './games';
import { isDeleted, rootId } from './lineage';

/* Play writes only `settings` and `current`. What it has changed there gets its order when it is first passed on. */

/** `placed` is the entry of `current` that a choice of a game has here, whose id may differ from device to device. */
const storedChoice = v.object({ ...choiceSchema.entries, placed: v.optional(v.string()) });

type Known = Map<string, v.InferOutput<typeof storedChoice>>;

/** A game in play outranks this many deals that another device has only laid out. */
const PLAYED = 1000;

const textOf = ({ id, since, hints, assisted }: Current): string => [id, since, hints, assisted].join();

async function remember(
  transaction: Transaction,
  known: Known,
  choice: Choice,
  placed?: Current,
): Promise<void> {
  const stored = { ...choice, ...(placed && { placed: textOf(placed) }) };
  known.set(keyOf(choice), stored);
  await transaction.objectStore('choices').put(stored);
}

async function changedGame(
  transaction: Transaction,
  known: Known,
  entry: Current,
): Promise<Choice | undefined> {
  const key = { name: CURRENT, part: seriesOf(entry) };
  const { order = 0, placed } = known.get(keyOf(key)) ?? {};
  if (placed === textOf(entry)) return undefined;
  const record = parsed(storedSchema, await transaction.objectStore('games').get(entry.id));
  return {
    ...key,
    value: { ...entry, id: rootId(entry.id), ...(record && { revisions: revisionsOf(record) }) },
    order: record?.status === 'playing' ? Math.max(entry.since, order + PLAYED) : order + 1,
  };
}

function changedSetting(known: Known, name: SettingName, setting: unknown, now: number): Choice[] {
  const parts = new Map(partsOf(v.parse(settingsSchema.entries[name], setting)));
  // What has left a list is a choice too.
  if (Array.isArray(setting))
    for (const old of known.values())
      if (old.name === name && !parts.has(old.part)) parts.set(old.part, false);
  return [...parts].flatMap(([part, value]) => {
    const old = known.get(keyOf({ name, part }));
    const order = fixedOrderOf(name, value) ?? Math.max(now, (old?.order ?? 0) + 1);
    return old?.value === value ? [] : { name, part, value, order };
  });
}

/** Gives an order to each choice that has been made here since the last time. Resolves to all that are known. */
export async function orderChoices(transaction: Transaction, now: number): Promise<Known> {
  const settings = transaction.objectStore('settings');
  const [stored, entries, names, values] = await Promise.all([
    transaction.objectStore('choices').getAll(),
    transaction.objectStore('current').getAll(),
    settings.getAllKeys(),
    settings.getAll(),
  ]);
  const known: Known = new Map(allParsed(storedChoice, stored).map((choice) => [keyOf(choice), choice]));
  const take = (choice: Choice, placed?: Current): Promise<unknown> =>
    Promise.all([
      remember(transaction, known, choice, placed),
      noteUnsent(transaction, 'choices', [choice.name, choice.part]),
    ]);
  for (const entry of allParsed(currentSchema, entries.map(withoutShelf))) {
    const choice = await changedGame(transaction, known, entry);
    if (choice) await take(choice, entry);
  }
  const changed = names.flatMap((name, at) =>
    isPersonal(name) ? changedSetting(known, name, values[at], now) : [],
  );
  await Promise.all(changed.map((choice) => take(choice)));
  return known;
}

/** Points a series at the record that has the chosen line, or at nothing if that game was deleted. */
async function placeGame(transaction: Transaction, known: Known, choice: Choice): Promise<void> {
  const { revisions = {}, ...chosen } = v.parse(ofAnyGame(chosenGameSchema), choice.value);
  const { records, lineage } = await readHeld(transaction, rootId(chosen.id));
  const fitting = records.filter((record) => covers(revisionsOf(record), revisions));
  const record =
    fitting.find(({ id }) => id === chosen.id) ??
    fitting[0] ??
    (isDeleted(lineage.deleted, revisions) ? undefined : records[0]);
  const entry = { ...chosen, id: record?.id ?? chosen.id, shelf: choice.part };
  const current = transaction.objectStore('current');
  await (!record && lineage.deleted.length > 0 ? current.delete(choice.part) : current.put(entry));
  await remember(transaction, known, choice, entry);
}

/** Two devices may each have signed challenges before they met. One tag wins, and both stay the player's own. */
function tagsThatMeet(known: Known, incoming: readonly Choice[]): Choice[] {
  const chosen = [...known.values(), ...incoming].filter(({ name, value }) => name === 'playerTag' && value);
  const tags = [...new Set(chosen.map(({ value }) => String(value)))];
  return tags.length < 2 ? [] : tags.map((part) => ({ name: 'earlierTags', part, value: true, order: 0 }));
}

/** A table follows its own series by itself. Of the unfinished dailies and challenges that have come, it is to offer the latest. */
export async function noteHandedOver(transaction: Transaction, won: readonly Choice[]): Promise<void> {
  const series = won.filter(({ name }) => name === CURRENT).sort((a, b) => b.order - a.order);
  for (const { part } of series) {
    const entry = parsed(currentSchema, await transaction.objectStore('current').get(part));
    const record = entry && parsed(storedSchema, await transaction.objectStore('games').get(entry.id));
    if (!record || isUnknownGame(record)) continue;
    const isOffered = record.status === 'playing' && ['daily', 'challenge'].includes(record.origin.kind);
    if (isOffered) await transaction.objectStore('settings').put(record.id, 'handedOver');
    return;
  }
}

/** After the games, of which those in the lineages `changed` may have new ids. Resolves to the choices that won. */
export async function mergeChoices(
  transaction: Transaction,
  known: Known,
  incoming: readonly Choice[],
  changed: ReadonlySet<string>,
): Promise<Choice[]> {
  const won = new Map<string, Choice>();
  for (const choice of [...incoming, ...tagsThatMeet(known, incoming)]) {
    const isKnown = choice.name === CURRENT || isPersonal(choice.name);
    if (!isKnown || !isLater(choice, known.get(keyOf(choice)))) continue;
    won.set(keyOf(choice), choice);
    known.set(keyOf(choice), choice);
  }
  for (const [key, choice] of [...known]) {
    const game = choice.name === CURRENT ? parsed(chosenGameSchema, choice.value) : undefined;
    if (game && (won.has(key) || changed.has(rootId(game.id)))) await placeGame(transaction, known, choice);
    else if (won.has(key)) await remember(transaction, known, choice);
  }
  for (const name of [...new Set([...won.values()].map((choice) => choice.name))].filter(isPersonal)) {
    const own = [...known.values()].filter((choice) => choice.name === name);
    const parts = own.map(({ part, value }) => [part, value] as const).sort(([a], [b]) => (a < b ? -1 : 1));
    await transaction.objectStore('settings').put(settingFrom(name, parts), name);
  }
  // They were worked out here, so no other device has sent them.
  for (const { name, part } of won.values())
    if (name === 'earlierTags') await noteUnsent(transaction, 'choices', [name, part]);
  return [...won.values()];
}
