import * as v from 'valibot';
import type { Rules } from '../core/rules';
import type { DealStanding } from './help';
import { dealNumber, moment, wholeNumber, type Attempt } from './record';

const racingSchema = v.object({ code: v.string(), game: v.string(), deal: dealNumber, until: wholeNumber });
export type Racing = v.InferOutput<typeof racingSchema>;

export const TABLES = ['green', 'blue', 'wine', 'night', 'sand'] as const;
export const BACKS = ['red', 'blue', 'green', 'black', 'ivory'] as const;
export const FACES = ['large', 'classic'] as const;
export const PATTERNS = ['web', 'lattice', 'waves', 'rosette', 'tartan'] as const;
export const TEXTURES = ['plain', 'felt', 'linen', 'wood', 'damask'] as const;
export const SPEEDS = ['slow', 'normal', 'fast', 'none'] as const;
export const LEADS = ['usual', 'points', 'moves', 'time', 'nothing'] as const;

type Lead = (typeof LEADS)[number];

/** The figure that a game's header leads with. A game without points has its moves instead. */
export function leadOf({ points, leadsWithPoints }: Rules, chosen: Lead): Lead {
  if (chosen === 'usual') return leadsWithPoints ? 'points' : 'moves';
  return chosen === 'points' && !points ? 'moves' : chosen;
}

const offAtFirst = v.fallback(v.boolean(), false);

/** The settings that change how every page looks and answers, and nothing about a game. */
export const lookEntries = {
  /** Empty for the browser's own. */
  language: v.fallback(v.pipe(v.string(), v.regex(/^[\w-]*$/)), ''),
  simple: offAtFirst,
  englishLetters: offAtFirst,
  table: v.fallback(v.picklist(TABLES), 'green'),
  back: v.fallback(v.picklist(BACKS), 'red'),
  face: v.fallback(v.picklist(FACES), 'large'),
  pattern: v.fallback(v.picklist(PATTERNS), 'web'),
  texture: v.fallback(v.picklist(TEXTURES), 'plain'),
  /** Whether this device's own photos take the place of the pattern and the texture. */
  backPhoto: offAtFirst,
  tablePhoto: offAtFirst,
  fourColours: offAtFirst,
  highContrast: offAtFirst,
  largeIndices: offAtFirst,
  leftHanded: offAtFirst,
  speed: v.fallback(v.picklist(SPEEDS), 'normal'),
  hideClock: offAtFirst,
  lead: v.fallback(v.picklist(LEADS), 'usual'),
  sounds: offAtFirst,
  haptics: offAtFirst,
  tapToSelect: offAtFirst,
  noShortcuts: offAtFirst,
};

/** Each setting falls back by itself, so one bad value does not reset the others. */
export const settingsSchema = v.object({
  ...lookEntries,
  autoplay: v.fallback(v.boolean(), true),
  /** For each family of games, the id of the one last played. */
  lastPlayed: v.fallback(v.record(v.string(), v.string()), {}),
  /** The id of the game that `/play/` opens. */
  lastGame: v.fallback(v.string(), ''),
  indicator: offAtFirst,
  anyDeal: offAtFirst,
  /** Whether the indicator shows the coach's chance, in the games that have a coach. */
  chance: offAtFirst,
  /** For each game id, the grade of new games, as an index into its grades. */
  grades: v.fallback(v.record(v.string(), wholeNumber), {}),
  /** For each game id and grade, a deal that is proved winnable and not yet dealt. */
  dealsAhead: v.fallback(v.record(v.string(), v.nullable(dealNumber)), {}),
  askedToPersist: offAtFirst,
  askedWhenInstalled: offAtFirst,
  playerName: v.fallback(v.string(), ''),
  /** Tells this player's results in a challenge from those of a namesake. */
  playerTag: v.fallback(v.pipe(v.string(), v.regex(/^\w{0,16}$/)), ''),
  /** The tags that the player had on devices that have since been joined with this one. */
  earlierTags: v.fallback(v.array(v.string()), []),
  /** The deals that have been reviewed and not yet won, each as `dealKey` writes it. */
  reviewed: v.fallback(v.array(v.string()), []),
  /** When the player first saw how to win each deal. Hints are in the records, and come here when the deal is played again. */
  shown: v.fallback(v.record(v.string(), wholeNumber), {}),
  /** The `game` and the `goal` that puzzles are chosen from. */
  puzzles: v.fallback(v.record(v.string(), v.string()), {}),
  lessonOffered: offAtFirst,
  /** When the bank of play money was last started afresh. */
  bankSince: v.fallback(moment, 0),
  toldOfPlayMoney: offAtFirst,
  isPaired: offAtFirst,
  hasFarewells: offAtFirst,
  /** Whether a set-up link has been followed here. */
  isSetUp: offAtFirst,
  /** The id of a daily or a challenge that a paired device has put down, until a table here has offered it. */
  handedOver: v.fallback(v.string(), ''),
  /** The rounds that this player is in the middle of. */
  racing: v.fallback(v.array(racingSchema), []),
});

export type SettingValues = v.InferOutput<typeof settingsSchema>;
export type SettingName = keyof SettingValues;

export type Deal = Pick<Attempt, 'game' | 'deal'>;

/** The player's settings, as `storage/` keeps them. */
export interface Settings {
  /** An effect or a computed value that calls this follows that one setting. */
  get<Name extends SettingName>(name: Name): SettingValues[Name];
  /** Applies at once, and resolves when it is saved. */
  set<Name extends SettingName>(name: Name, value: SettingValues[Name]): Promise<void>;
  /** Takes over what other tabs have made of the settings. */
  reload(): Promise<void>;
  markReviewed(deal: Deal, isMarked: boolean): Promise<void>;
  markShown(deal: Deal, at: number): Promise<void>;
}

export const dealKey = ({ game, deal }: Deal): string => `${game} ${deal}`;

export const raceOn = (settings: Settings, { game, deal }: Deal, now: number): Racing | undefined =>
  settings.get('racing').find((race) => race.game === game && race.deal === deal && now < race.until);

export function standingOf(settings: Settings, deal: Deal, now: number): DealStanding {
  const isReviewed = settings.get('reviewed').includes(dealKey(deal));
  return {
    isRaced: raceOn(settings, deal, now) !== undefined,
    isReviewed,
    isShown: isReviewed || dealKey(deal) in settings.get('shown'),
  };
}

/** Two lists of shown deals as one, with the earlier time of each. */
export const mergeShown = (a: SettingValues['shown'], b: SettingValues['shown']): SettingValues['shown'] => ({
  ...a,
  ...Object.fromEntries(Object.entries(b).filter(([key, at]) => at < (a[key] ?? Infinity))),
});

/** Whether the device is paired, or has yet to tell the others that it no longer is. */
export const needsBroker = (settings: Settings): boolean =>
  settings.get('isPaired') || settings.get('hasFarewells');

/** Every tag that the player has signed a challenge with. */
export const ownTags = (settings: Settings): string[] => [
  settings.get('playerTag'),
  ...settings.get('earlierTags'),
];

/** IndexedDB answers after the first paint, so each page starts from this copy of its classes in local storage. */
export const LOOK_KEY = 'spidercells:comfort';
