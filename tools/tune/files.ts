import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import type { Game } from '../../src/games/catalogue';
import type { Networks, Tuned } from '../../src/games/tuning';

const pathOf = ({ family }: Game, name: string): string => `src/games/${family.id}/${name}.json`;

const read = <Entry>(path: string): Record<string, Entry> =>
  existsSync(path) ? (JSON.parse(readFileSync(path, 'utf8')) as Record<string, Entry>) : {};

/** Changes part of a game's tuning. This process goes on with what it read as it started. */
export async function saveTuned(game: Game, change: Partial<Tuned>): Promise<void> {
  const filepath = pathOf(game, 'tuned');
  const all = read<Partial<Tuned>>(filepath);
  const text = JSON.stringify({ ...all, [game.id]: { weights: {}, ...all[game.id], ...change } });
  writeFileSync(filepath, await format(text, { ...(await resolveConfig(filepath)), filepath }));
}

export function saveNetwork(game: Game, network: Networks[string]): void {
  const path = pathOf(game, 'networks');
  writeFileSync(path, `${JSON.stringify({ ...read(path), [game.id]: network })}\n`);
}
