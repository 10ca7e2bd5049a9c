import { moveCount, outcomeOf, type GameRecord, type Origin } from '../../play/record';
import { coversMoves } from '../../play/revisions';
import { union, versionOf, type Lineage, type Version } from './lineage';

/* Which of an attempt's versions a player sees as games. It follows from the lineage alone, so it is alike on every device. */

const lineOf = ({ steps }: GameRecord): string => `${steps.join(' ')} `;

/** Whether a record has every move of another. */
export const hasLineOf = (whole: GameRecord, part: GameRecord): boolean =>
  whole.game === part.game && whole.deal === part.deal && lineOf(whole).startsWith(lineOf(part));

const isWon = ({ status }: GameRecord): boolean => status === 'won';

/** Of two wins, the one that earns more. A race that was won too late earns least. */
const betterWinFirst = (a: Version, b: Version): number =>
  Number(outcomeOf(b) === 'won') - Number(outcomeOf(a) === 'won') ||
  Number(a.assisted) - Number(b.assisted) ||
  moveCount(a) - moveCount(b) ||
  a.updatedAt - b.updatedAt;

/** Those that may stand for others come first. */
function inRank(versions: readonly Version[]): Version[] {
  const isPlayedPast = ({ revisions }: Version): boolean =>
    versions.some(
      (other) => coversMoves(other.revisions, revisions) && !coversMoves(revisions, other.revisions),
    );
  const fullerFirst = (a: Version, b: Version): number =>
    Number(isPlayedPast(a)) - Number(isPlayedPast(b)) ||
    lineOf(b).length - lineOf(a).length ||
    b.undos - a.undos ||
    b.updatedAt - a.updatedAt;
  return [
    ...versions.filter(isWon).sort(betterWinFirst),
    ...versions.filter((one) => !isWon(one)).sort(fullerFirst),
  ];
}

/** An attempt is won once, and any other version is a game of its own only for moves that nobody has taken further or taken back. */
const standsFor = (game: Version, version: Version): boolean =>
  isWon(version) ? isWon(game) : hasLineOf(game, version) || coversMoves(game.revisions, version.revisions);

/** Nothing that was done elsewhere takes a race from its winner. For anybody else, the earlier end counts. */
function originOf(game: Version, version: Version): Origin {
  const [own, other] = [game.origin, version.origin];
  if (own.kind !== 'race' || other.kind !== 'race') return own;
  if (outcomeOf(game) === 'won') return { ...(other.place !== undefined && { place: other.place }), ...own };
  return { ...other, ...own, ...(other.until && { until: Math.min(other.until, own.until ?? Infinity) }) };
}

/** A win keeps the marks that it was won with. */
function withMarksOf(game: Version, version: Version): Version {
  const [startedOn] = [game.startedOn, version.startedOn].filter(Boolean).sort();
  const first = version.startedAt < game.startedAt ? version : game;
  return versionOf({
    ...game,
    ...(!isWon(game) && {
      hints: Math.max(game.hints, version.hints),
      assisted: game.assisted || version.assisted,
      ...(version.wentBack && { wentBack: true }),
    }),
    ...(startedOn && { startedOn }),
    ...(first.startedZone !== undefined && { startedZone: first.startedZone }),
    startedAt: first.startedAt,
    origin: originOf(game, version),
    revisions: union([game.revisions, version.revisions]),
  });
}

export function gamesIn({ versions }: Lineage): Version[] {
  const games: Version[] = [];
  for (const version of inRank(versions)) {
    const at = games.findIndex((game) => standsFor(game, version));
    const holder = games[at];
    if (holder) games[at] = withMarksOf(holder, version);
    else games.push(version);
  }
  return games;
}
