import { expect, onTestFinished, vi } from 'vitest';
import { nextRoster, roomOf } from '../../src/race/room';
import { winOf } from './games';
import { anyKeys, memberOf, packed, startOf, winTaking } from './racing';

export const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 100 });

/** The room, once every member sees the same one and it passes a check. */
const agreedRoom = (members, check) =>
  eventually(() => {
    const [room, ...others] = members.map(({ documents }) => roomOf(documents));
    check(room);
    for (const other of others) expect(other).toEqual(room);
    return room;
  });

/** Thirteen clients race with rival starts, through a restart of the broker, and a latecomer sees the same. */
export async function raceThirteen(broker, restart) {
  const keys = anyKeys();
  const members = Array.from({ length: 13 }, () => memberOf(broker, keys));
  onTestFinished(() => members.forEach((member) => member.close()));
  await eventually(() =>
    expect(new Set(members.map(({ connection }) => connection))).toEqual(new Set(['online'])),
  );
  // All at once, so that their tickets tie.
  members.forEach((member, index) => member.join(`Player ${index}`));
  const lobby = await agreedRoom(members, ({ players }) => expect(players).toHaveLength(13));
  const roster = nextRoster(lobby, members[0].isAway);
  expect(roster).toEqual(
    members
      .map(({ id }) => id)
      .sort()
      .slice(0, 12),
  );
  const seated = roster.map((id) => members.find((member) => member.id === id));

  seated[5].propose(startOf(roster, { deal: 2 }));
  seated[3].propose(startOf(roster));
  await agreedRoom(members, ({ rounds }) => expect(rounds).toMatchObject([{ deal: 1, by: roster[3] }]));

  const entry = { round: 1, by: roster[3], moves: 0, percent: 100, end: 'won' };
  const extras = [7, 3, 0, 3, 1, 9, 8, 6, 5, 4];
  const finish = (seat) =>
    seated[seat].report({ ...entry, line: packed('spidercells', 1, winTaking(extras[seat])) });
  [0, 1, 2, 3, 4].forEach(finish);
  await agreedRoom(members, ({ rounds }) => expect(rounds[0].standings[4].state).toBe('finished'));
  // This one never comes back, so only its peers can restore its result.
  seated[2].close();
  await restart(() => [5, 6, 7, 8, 9].forEach(finish));
  seated[10].report({ ...entry, end: 'gave-up', percent: 10 });
  seated[11].report({ ...entry, moves: 1, line: packed('spidercells', 1, ['1a']) });

  members.push(memberOf(broker, keys));
  const staying = members.filter((member) => member !== seated[2]);
  const shortest = winOf('spidercells', 1).length;
  await agreedRoom(staying, ({ rounds }) => {
    const rows = rounds[0].standings.map(({ id, place, state, moves }) =>
      place ? [roster.indexOf(id), place, moves - shortest] : [roster.indexOf(id), state],
    );
    expect(rows.map((row) => row.join(' '))).toEqual(
      '2 1 0,4 2 1,1 3 3,3 3 3,9 5 4,8 6 5,7 7 6,0 8 7,6 9 8,5 10 9,10 gave-up,11 invalid'.split(','),
    );
  });
  await eventually(() => expect(roster.filter(seated[0].isAway)).toEqual([roster[2]]));
}
