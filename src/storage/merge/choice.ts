import * as v from 'valibot';
import { attemptSchema, revisionsSchema, seriesOf, wholeNumber } from '../../play/record';
import { settingsSchema, type SettingName, type SettingValues } from '../../play/settings';
import { parsed } from '../parsed';

/* Things of which a player has one at a time: a setting, or a series' current game. The later choice wins. */

export const choiceSchema = v.object({
  /** A setting, or `current`. */
  name: v.string(),
  /** The series, or the entry of a setting that has several. */
  part: v.string(),
  value: v.unknown(),
  /** Higher than that of any choice which the device knew when it made this one, whatever its clock said. */
  order: v.pipe(wholeNumber, v.maxValue(2 ** 50)),
});

export type Choice = v.InferOutput<typeof choiceSchema>;

export const CURRENT = 'current';

export const currentSchema = v.object({ ...attemptSchema.entries, since: wholeNumber });
export type Current = v.InferOutput<typeof currentSchema>;

/** The revisions tell which line is meant, where an attempt has two. */
export const chosenGameSchema = v.object({
  ...currentSchema.entries,
  revisions: v.optional(revisionsSchema),
});

/** These follow the player. The other settings suit one screen, or describe one device. */
// prettier-ignore
const PERSONAL: readonly string[] = [
  'table', 'back', 'fourColours', 'leftHanded', 'hideClock', 'autoplay', 'indicator', 'chance', 'anyDeal',
  'grades', 'lastPlayed', 'lastGame', 'playerName', 'playerTag', 'earlierTags', 'lessonOffered', 'reviewed', 'shown',
  'bankSince', 'toldOfPlayMoney', 'lead', 'face', 'pattern', 'texture',
] satisfies SettingName[];

export const isPersonal = (name: string): name is SettingName => PERSONAL.includes(name);

const usualOf = (name: SettingName): unknown => v.getFallback(settingsSchema.entries[name]);

/** A list or a record is chosen entry by entry, so that changes to two of them both count. */
export function partsOf(value: unknown): [part: string, value: unknown][] {
  if (Array.isArray(value)) return value.map((part) => [String(part), true]);
  return value && typeof value === 'object' ? Object.entries(value) : [['', value]];
}

export function settingFrom(name: SettingName, parts: readonly (readonly [string, unknown])[]): unknown {
  if (Array.isArray(usualOf(name))) return parts.filter(([, isIn]) => isIn).map(([part]) => part);
  return typeof usualOf(name) === 'object' ? Object.fromEntries(parts) : parts[0]?.[1];
}

/** One that this version does not know is passed over later. */
export function isSound({ name, part, value }: Choice): boolean {
  const game = name === CURRENT && parsed(chosenGameSchema, value);
  if (game !== false) return game !== undefined && seriesOf(game) === part;
  if (!isPersonal(name)) return true;
  const setting = settingFrom(name, [[part, value]]);
  const hasItsShape = Array.isArray(setting) ? typeof value === 'boolean' : partsOf(setting)[0]?.[0] === part;
  return (
    hasItsShape && JSON.stringify(v.parse(settingsSchema.entries[name], setting)) === JSON.stringify(setting)
  );
}

export const keyOf = ({ name, part }: Pick<Choice, 'name' | 'part'>): string => `${name} ${part}`;

export const isLater = (a: Choice, b: Choice | undefined): boolean =>
  !b || (a.order === b.order ? JSON.stringify(a.value) > JSON.stringify(b.value) : a.order > b.order);

/** Of the times at which a deal was first shown, the earliest must win. */
export const fixedOrderOf = (name: string, value: unknown): number | undefined =>
  name === 'shown' ? Math.max(0, 2 ** 50 - Number(value)) : undefined;

/** What a backup from before choices says. Its orders are low, so it gives way to whatever was chosen here. */
export const choicesFrom = (current: readonly Current[], settings: Partial<SettingValues>): Choice[] => [
  ...current.map((value) => ({
    name: CURRENT,
    part: seriesOf(value),
    value,
    order: Math.floor(value.since / 1000),
  })),
  ...Object.entries(settings)
    .filter(([name]) => isPersonal(name))
    .flatMap(([name, setting]) =>
      partsOf(setting).map(([part, value]) => ({ name, part, value, order: fixedOrderOf(name, value) ?? 0 })),
    ),
];
