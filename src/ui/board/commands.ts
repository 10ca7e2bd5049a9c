import type * as Icons from '@lucide/astro';
import { bindActions, type Actions } from '../kit/actions';
import { keyOf } from '../../table/input/key';

/** Something that a player can ask of a screen with a table. Its label is in the catalogues, under its name. */
export interface Command {
  readonly icon: keyof typeof Icons;
  readonly in: 'toolbar' | 'menu';
  /** The keys that the Keys sheet lists. `Command` is Ctrl or Cmd. */
  readonly keys?: readonly string[];
  /** More keys that people try. */
  readonly otherKeys?: readonly string[];
  /** A link's page, under the site's base. */
  readonly page?: string;
  /** `playing` gives way while a solution is shown, and `playback` is there only then. */
  readonly during?: 'playing' | 'playback';
  /** Its attributes before the screen's script has run. */
  readonly attributes?: Readonly<Record<string, string | true>>;
}

const DISABLED = { 'aria-disabled': 'true' };
const REPEATS = { 'data-repeats': '' };
const OPENS_SHEET = { 'aria-haspopup': 'dialog' };

/** The toolbar, the menu, the keys and the Keys sheet all come from this list, in its order. */
// prettier-ignore
const LIST = {
  'undo':            { in: 'toolbar', icon: 'Undo2', keys: ['Z', 'Command+Z'], attributes: { ...DISABLED, ...REPEATS } },
  'redo':            { in: 'toolbar', icon: 'Redo2', keys: ['Shift+Z'], otherKeys: ['Command+Shift+Z', 'Ctrl+Y', 'Ctrl+Shift+Y'], during: 'playing', attributes: { ...DISABLED, ...REPEATS } },
  'hint':            { in: 'toolbar', icon: 'Lightbulb', keys: ['H'], otherKeys: ['Shift+H'], during: 'playing' },
  'daily':           { in: 'toolbar', icon: 'CalendarDays', page: 'daily/', during: 'playing', attributes: { 'data-daily': '' } },
  'new-game':        { in: 'toolbar', icon: 'Plus', during: 'playing' },
  'step':            { in: 'toolbar', icon: 'StepForward', during: 'playback', attributes: REPEATS },
  'pause':           { in: 'toolbar', icon: 'Pause', during: 'playback' },
  'stop':            { in: 'toolbar', icon: 'Square', during: 'playback' },
  'concede':         { in: 'toolbar', icon: 'Flag', attributes: { ...OPENS_SHEET, hidden: true } },
  'pass-on':         { in: 'toolbar', icon: 'Share2', attributes: { ...OPENS_SHEET, hidden: true } },
  'verdict':         { in: 'toolbar', icon: 'Trophy', attributes: { ...OPENS_SHEET, hidden: true } },
  'menu':            { in: 'toolbar', icon: 'Menu', attributes: OPENS_SHEET },
  'restart':         { in: 'menu', icon: 'RotateCcw' },
  'give-up':         { in: 'menu', icon: 'Flag' },
  'solution':        { in: 'menu', icon: 'WandSparkles' },
  'review':          { in: 'menu', icon: 'ScanSearch' },
  'games':           { in: 'menu', icon: 'Layers' },
  'choose-deal':     { in: 'menu', icon: 'Hash' },
  'copy-link':       { in: 'menu', icon: 'Link' },
  'copy-invitation': { in: 'menu', icon: 'Link', attributes: { hidden: true } },
  'copy-game':       { in: 'menu', icon: 'Link' },
  'copy-move':       { in: 'menu', icon: 'MapPin' },
  'paste':           { in: 'menu', icon: 'ClipboardPaste' },
  'calendar':        { in: 'menu', icon: 'CalendarDays', page: 'daily/' },
  'race':            { in: 'menu', icon: 'Users', page: 'race/' },
  'stats':           { in: 'menu', icon: 'ChartColumn', page: 'stats/' },
  'history':         { in: 'menu', icon: 'ChartColumn', page: 'stats/#history' },
  'rules':           { in: 'menu', icon: 'BookOpen', page: 'rules/spidercells/' },
  'keys':            { in: 'menu', icon: 'Keyboard', keys: ['?'] },
  'settings':        { in: 'menu', icon: 'Settings' },
  'other-games':     { in: 'menu', icon: 'House', page: '', attributes: { hidden: true } },
  'install':         { in: 'menu', icon: 'Download' },
  'about':           { in: 'menu', icon: 'Info', page: 'about/' },
  'update':          { in: 'menu', icon: 'RefreshCw', attributes: { hidden: true } },
} satisfies Record<string, Command>;

export type CommandName = keyof typeof LIST;

export const COMMANDS: Readonly<Record<CommandName, Command>> = LIST;

const NAMES = Object.keys(LIST) as CommandName[];

/** Those of a screen's commands that go in one place. */
export const commandsIn = (place: Command['in'], offered: readonly CommandName[]): CommandName[] =>
  NAMES.filter((name) => offered.includes(name) && COMMANDS[name].in === place);

type Keystroke = Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey' | 'ctrlKey' | 'metaKey' | 'altKey'>;

/** The ways that the list might write a keystroke. */
function spellingsOf(keystroke: Keystroke): string[] {
  const { shiftKey, ctrlKey, metaKey, altKey } = keystroke;
  const key = keyOf(keystroke);
  // Some layouts type a question mark with AltGr, which reports as Ctrl and Alt.
  if (key === '?') return [key];
  if (altKey) return [];
  const prefixes = ctrlKey ? ['Command+', 'Ctrl+'] : [metaKey ? 'Command+' : ''];
  return prefixes.map((prefix) => `${prefix}${shiftKey ? 'Shift+' : ''}${key.toUpperCase()}`);
}

export function commandFor(keystroke: Keystroke): CommandName | undefined {
  const spellings = spellingsOf(keystroke);
  return NAMES.find((name) => {
    const { keys = [], otherKeys = [] } = COMMANDS[name];
    return [...keys, ...otherKeys].some((key) => spellings.includes(key));
  });
}

/** Says what a screen's commands do, and when they can be used. */
export const bindCommands: (commands: Actions<CommandName>, signal?: AbortSignal) => void = bindActions;
