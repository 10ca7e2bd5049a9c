import type { Line } from '../core/rules';
import type { Game } from '../games/catalogue';
import type { GameRecord } from '../play/record';
import type { Settings } from '../play/settings';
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
  get(game: string, deal: number): Promise<readonly Claim[]>;
  put(challenge: { game: string; deal: number; claims: Claim[] }): Promise<void>;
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
  return believe(game, record.deal, [
    { tag, name, line: packLine(game.rules, line), assisted: record.assisted },
  ])[0];
}

/** One's own win takes the place of the same game under an earlier name, and lends its name to nameless ones. */
export function withOwnWin(wins: readonly Win[], own: Win, { nameless }: Sender): Win[] {
  const earlier = wins
    .filter(({ tag, line }) => tag !== own.tag || line !== own.line)
    .map((win) => (win.tag === own.tag && win.name === nameless ? { ...win, name: own.name } : win));
  return mergeWins([...earlier, own], own.tag);
}
