import { computed, signal, type ReadonlySignal } from '@preact/signals-core';
import type { Game } from '../../games/catalogue';
import type { GameRecord } from '../../play/record';
import { playedGames } from '../../storage/played';
import { whenSeenAgain } from '../shell/page-life';
import { onAnyNews, onNews } from '../shell/tabs';
import type { Parts } from './parts';

export interface OwnGames {
  /** Latest first. */
  readonly played: ReadonlySignal<readonly Game[]>;
  /** The games in progress. */
  readonly waiting: ReadonlySignal<readonly GameRecord[]>;
  /** Resolves when they have been read once. */
  readonly ready: Promise<void>;
}

async function inProgress({ store }: Parts, games: readonly Game[]): Promise<GameRecord[]> {
  const records = games.map(async ({ id }) => {
    const current = await store.current(id);
    const record = current && (await store.get(current.id));
    return typeof record === 'object' && record.status === 'playing' ? [record] : [];
  });
  return (await Promise.all(records)).flat();
}

/** Reads the player's games ahead, so that the chooser never waits for storage. */
export function followOwnGames(parts: Parts): OwnGames {
  const { game } = parts.play;
  const played = signal<readonly Game[]>([]);
  const [here, elsewhere] = [signal<GameRecord[]>([]), signal<GameRecord[]>([])];
  const readHere = async (): Promise<void> => {
    here.value = await inProgress(parts, [game]);
  };
  const readAll = async (): Promise<void> => {
    played.value = await playedGames(parts.database);
    const others = played.value.filter((one) => one !== game);
    [elsewhere.value] = await Promise.all([inProgress(parts, others), readHere()]);
  };
  const readIfSeen = (): void => {
    if (!document.hidden) void readAll();
  };
  whenSeenAgain(readIfSeen);
  onNews(readIfSeen);
  // This table saves at every move, which changes no other game.
  onAnyNews((news) => {
    if (news === 'saved' && played.value.includes(game)) void readHere();
    else readIfSeen();
  });
  return { played, waiting: computed(() => [...here.value, ...elsewhere.value]), ready: readAll() };
}
