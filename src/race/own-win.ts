import type { DealId } from '../core/deal';
import type { Line } from '../core/rules';
import type { Game } from '../games/catalogue';
import type { GameRecord } from '../play/record';
import { dealKey, ownTags, type Settings } from '../play/settings';
import { believe, mergeWins, type Claim, type Win } from './challenge';
import { MOST_LINE_MOVES, packLine } from './line-code';

/** The player, as a challenge link names them. */
export interface Sender {
  readonly settings: Settings;
  readonly randomId: () => string;
  /** What to call a player who has given no name. */
  readonly nameless: string;
}

/** Where the results that links have brought are kept, so that links for one deal merge. */
export interface ClaimStore {
  get(game: string, deal: DealId): Promise<readonly Claim[]>;
  put(challenge: { game: string; deal: DealId; claims: Claim[] }): Promise<void>;
}

export interface WonGame {
  readonly line: Line;
  readonly record: GameRecord;
}

/** A win as a link would carry it, unless it is too long for one. */
export function ownWin(
  game: Game,
  { line, record }: WonGame,
  { settings, randomId, nameless }: Sender,
): Win | undefined {
  if (line.moves.length > MOST_LINE_MOVES) return undefined;
  if (settings.get('playerTag') === '') void settings.set('playerTag', randomId().slice(0, 6));
  const [tag, name] = [settings.get('playerTag'), settings.get('playerName') || nameless];
  // Free play forgets help from earlier tries, but a challenge does not.
  const assisted =
    record.assisted || (settings.get('shown')[dealKey(record)] ?? Infinity) < (record.endedAt ?? 0);
  return believe(game, record.deal, [{ tag, name, line: packLine(game.rules, line), assisted }])[0];
}

/** A player is known by their tag, and goes by the name that they have in `latest`. */
export const renamedAsIn = (latest: readonly Win[], wins: readonly Win[]): Win[] =>
  wins.map((win) => ({ ...win, name: latest.find(({ tag }) => tag === win.tag)?.name ?? win.name }));

/** Puts all that the player has signed, on devices that have since been joined, under one name and the tag that they have now. */
export function underOneTag(wins: readonly Win[], settings: Settings): Win[] {
  const [tag = '', ...earlier] = ownTags(settings);
  const isEarlier = (win: Win): boolean => win.tag !== tag && earlier.includes(win.tag);
  const signed = wins.find((win) => win.tag === tag) ?? wins.find(isEarlier);
  return wins.map((win) => (signed && isEarlier(win) ? { ...win, tag, name: signed.name } : win));
}

export const withOwnWin = (wins: readonly Win[], own: Win): Win[] =>
  mergeWins([...renamedAsIn([own], wins), own], own.tag);
