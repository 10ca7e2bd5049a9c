import { packRecord } from '../../src/storage/move-list';
import { factsOf, recordOf } from './records';

export const LATER_GAME = 'not-yet-known';

const game = LATER_GAME;

export const laterRecord = (id, steps, fields = {}) => ({
  passes: { used: 2 },
  ...packRecord(recordOf({ id, game, steps, status: 'playing', revisions: { [id]: 1 }, ...fields })),
});

/** What a later release might export: one game of ours, and all that it can store of a game of its own. */
export function laterBackup() {
  const daily = { kind: 'daily', date: '2026-12-25', par: 3, theme: 'snow' };
  const games = [
    packRecord(recordOf({ id: 'known', revisions: { known: 1 } })),
    laterRecord('w', ['45v3', 'QSAH r1', '1k'], { origin: daily, status: 'won', revisions: undefined }),
    laterRecord('x', ['7H'], { deal: 'a layout of two decks', origin: { kind: 'tour', leg: 4 } }),
    laterRecord('y', ['r1'], { origin: { ...daily, date: '2026-12-26' } }),
    laterRecord('y~2', ['1k'], { origin: { ...daily, date: '2026-12-26' } }),
  ];
  const { origin } = games[3];
  const current = { id: 'y', game, deal: 1, origin, hints: 0, assisted: false, since: 5000, bank: -52 };
  const puzzle = { id: 'p', game, deal: 1, from: '7H', goal: 'clear-peak', line: 'KD', rating: 900, peak: 2 };
  const claims = ['longer', 'b'].map((line) => ({
    tag: line,
    name: 'Ann',
    line,
    assisted: false,
    points: 5,
  }));
  return JSON.parse(
    JSON.stringify({
      format: 'spidercells-backup',
      version: 1,
      settings: { grades: { [game]: 2 }, lastGame: game, lastPlayed: { klondike: game } },
      games,
      lineages: [
        { id: 'gone', versions: [], deleted: [{ gone: 3 }] },
        { id: 'y', versions: [{ ...games[4], id: 'y' }, games[3]], deleted: [] },
      ],
      deals: [{ ...factsOf(game, 1, [], { optimal: true, grade: 1 }), line: '45v3 QSAH r1 1k', nodes: 7 }],
      current: [current],
      challenges: [{ game, deal: 1, claims, scoredBy: 'points' }],
      measures: [{ game, deal: 1, level: 1, accuracy: {}, luck: 3 }],
      tries: [{ id: 't', puzzle, moves: 'KD', outcome: 'solved', helped: false, startedAt: 1, streak: 2 }],
      mistakes: [{ ...puzzle, at: 1 }],
    }),
  );
}

/** The later game's entries and the settings in a backup, as text, so that the order of their fields counts too. */
export function laterTextsIn(backup) {
  const { lineages, settings } = backup;
  const lists = ['games', 'deals', 'current', 'challenges', 'measures', 'tries', 'mistakes'];
  const textsOf = (list) => list.map((one) => JSON.stringify(one)).filter((text) => text.includes(game));
  return {
    ...Object.fromEntries(lists.map((name) => [name, textsOf(backup[name]).sort()])),
    lineages: lineages.map((one) => JSON.stringify(one)),
    settings,
  };
}
