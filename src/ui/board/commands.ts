import type * as Icons from '@lucide/astro';
import { bindActions, type Actions } from '../kit/actions';

/** Something that a player can ask of a screen with a table. Its label is in the catalogues, under its name. */
export interface Command {
  readonly icon: keyof typeof Icons;
  readonly in: 'toolbar' | 'menu';
  /** Where a menu is too long for a phone, this part of it is one press further. */
  readonly under?: 'this-game' | 'more';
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

/** The toolbar and the menu come from this list, in its order. */
// prettier-ignore
const LIST = {
  'undo':            { in: 'toolbar', icon: 'Undo2', attributes: { ...DISABLED, ...REPEATS } },
  'redo':            { in: 'toolbar', icon: 'Redo2', during: 'playing', attributes: { ...DISABLED, ...REPEATS } },
  'try-again':       { in: 'toolbar', icon: 'RotateCcw' },
  'hint':            { in: 'toolbar', icon: 'Lightbulb', during: 'playing' },
  'show-me':         { in: 'toolbar', icon: 'Eye' },
  'play-shown':      { in: 'toolbar', icon: 'StepForward', attributes: { ...REPEATS, hidden: true } },
  'skip':            { in: 'toolbar', icon: 'SkipForward' },
  'next':            { in: 'toolbar', icon: 'ArrowRight', attributes: { hidden: true } },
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
  'give-up':         { in: 'menu', under: 'this-game', icon: 'Flag' },
  'solution':        { in: 'menu', under: 'this-game', icon: 'WandSparkles' },
  'review':          { in: 'menu', under: 'this-game', icon: 'ScanSearch' },
  'reset-bank':      { in: 'menu', under: 'this-game', icon: 'Coins', attributes: { ...OPENS_SHEET, hidden: true } },
  'games':           { in: 'menu', icon: 'Layers' },
  'choose-deal':     { in: 'menu', under: 'this-game', icon: 'Hash' },
  'choose-puzzles':  { in: 'menu', icon: 'Puzzle', attributes: OPENS_SHEET },
  'mistakes':        { in: 'menu', icon: 'ScanSearch', attributes: OPENS_SHEET },
  'copy-link':       { in: 'menu', under: 'this-game', icon: 'Link' },
  'copy-invitation': { in: 'menu', icon: 'Link', attributes: { hidden: true } },
  'copy-game':       { in: 'menu', icon: 'Link' },
  'copy-move':       { in: 'menu', icon: 'MapPin' },
  'copy-moves':      { in: 'menu', under: 'this-game', icon: 'ClipboardList' },
  'paste':           { in: 'menu', icon: 'ClipboardPaste' },
  'calendar':        { in: 'menu', icon: 'CalendarDays', page: 'daily/' },
  'train':           { in: 'menu', icon: 'Puzzle', page: 'train/' },
  'race':            { in: 'menu', under: 'more', icon: 'Users', page: 'race/' },
  'stats':           { in: 'menu', icon: 'ChartColumn', page: 'stats/' },
  'history':         { in: 'menu', icon: 'ChartColumn', page: 'stats/#history' },
  'sync':            { in: 'menu', under: 'more', icon: 'MonitorSmartphone', page: 'sync/' },
  'rules':           { in: 'menu', under: 'this-game', icon: 'BookOpen', page: 'rules/spidercells/' },
  'keys':            { in: 'menu', under: 'more', icon: 'Keyboard' },
  'looks':           { in: 'menu', under: 'more', icon: 'Palette' },
  'settings':        { in: 'menu', icon: 'Settings' },
  'other-games':     { in: 'menu', icon: 'House', page: 'play/', attributes: { hidden: true } },
  'install':         { in: 'menu', under: 'more', icon: 'Download' },
  'setup':           { in: 'menu', under: 'more', icon: 'HeartHandshake', page: 'setup/' },
  'about':           { in: 'menu', under: 'more', icon: 'Info', page: 'about/' },
  'update':          { in: 'menu', icon: 'RefreshCw', attributes: { hidden: true } },
} satisfies Record<string, Command>;

export type CommandName = keyof typeof LIST;

export const COMMANDS: Readonly<Record<CommandName, Command>> = LIST;

/** Those of a screen's commands that go in one place. */
export const commandsIn = (place: Command['in'], offered: readonly CommandName[]): CommandName[] =>
  (Object.keys(LIST) as CommandName[]).filter(
    (name) => offered.includes(name) && COMMANDS[name].in === place,
  );

/** Says what a screen's commands do, and when they can be used. */
export const bindCommands: (commands: Actions<CommandName>, signal?: AbortSignal) => void = bindActions;
