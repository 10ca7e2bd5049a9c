import * as v from 'valibot';
import { fail, ok, type Result } from '../core/result';
import { GAMES, gameWithId, type Game } from '../games/catalogue';
import { TABLES, type Settings } from './settings';

/* What a link that sets the app up for somebody holds. People keep links: see docs/settings.md before changing it. */

export const SETUP_SWITCHES = ['simple', 'largeIndices', 'fourColours', 'highContrast'] as const;

export interface Setup extends Readonly<Record<(typeof SETUP_SWITCHES)[number], boolean>> {
  readonly game: Game;
  readonly level: Game['grades'][number];
  readonly lang: string;
  readonly table: (typeof TABLES)[number];
}

export interface SetupProblem {
  readonly code: 'bad-setup';
  readonly option: string;
  readonly text: string;
  readonly choices: readonly string[];
}

export function formatSetup({ game, level, lang, table, ...switches }: Setup): string {
  const flags = SETUP_SWITCHES.map((name): [string, string] => [name, String(Number(switches[name]))]);
  return new URLSearchParams([...Object.entries({ lang, game: game.id, level, table }), ...flags]).toString();
}

export function parseSetup(fragment: string, languages: readonly string[]): Result<Setup, SetupProblem> {
  const fields = new URLSearchParams(fragment);
  const read = (option: string): string => fields.get(option) ?? '';
  const game = gameWithId(read('game'));
  const allowed: [string, readonly string[]][] = [
    ['lang', languages],
    ['game', GAMES.map(({ id }) => id)],
    ['level', game?.grades ?? []],
    ['table', TABLES],
    ...SETUP_SWITCHES.map((name): [string, string[]] => [name, ['1', '0']]),
  ];
  const [option = 'game', choices = []] =
    allowed.find(([name, values]) => !values.includes(read(name))) ?? [];
  if (!game || choices.length > 0) return fail({ code: 'bad-setup', option, text: read(option), choices });
  const isOn = (name: string): boolean => read(name) === '1';
  return ok({
    game,
    level: v.parse(v.picklist(game.grades), read('level')),
    lang: read('lang'),
    table: v.parse(v.picklist(TABLES), read('table')),
    simple: isOn('simple'),
    largeIndices: isOn('largeIndices'),
    fourColours: isOn('fourColours'),
    highContrast: isOn('highContrast'),
  });
}

/** Only settings change, and never a game. */
export function applySetup(setup: Setup, settings: Settings): Promise<unknown> {
  const { game, level, lang, table } = setup;
  return Promise.all([
    settings.set('language', lang),
    settings.set('table', table),
    settings.set('lastGame', game.id),
    settings.set('lastPlayed', { ...settings.get('lastPlayed'), [game.family.id]: game.id }),
    settings.set('grades', { ...settings.get('grades'), [game.id]: game.grades.indexOf(level) }),
    settings.set('anyDeal', false),
    settings.set('isSetUp', true),
    ...SETUP_SWITCHES.map((name) => settings.set(name, setup[name])),
  ]);
}
