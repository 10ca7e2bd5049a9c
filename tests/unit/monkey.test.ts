import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dealPosition } from '../../src/core/deal';
import { GAMES } from '../../src/games/catalogue';
import { Gestures } from '../../src/table/input/gestures';
import { Hand } from '../../src/table/input/hand';
import { arrange } from '../../src/table/layout/arrange';
import { layOut } from '../../src/table/layout/layout';
import { lineOf } from '../support/games';
import { openTable } from '../support/playing';
import { clock } from '../support/storage';
import { shareOf } from '../support/thorough';

const SCREENS = [
  { width: 320, height: 440 },
  { width: 480, height: 320 },
  { width: 1280, height: 720 },
];

/** What a table does with a pointer, wired to a mid-end as the board wires it. */
function inputFor(play) {
  const { rules } = play.game;
  const table = { screen: SCREENS[0], opened: undefined, carried: undefined, refused: [] };
  const layout = () =>
    layOut(rules, play.position.value, arrange(rules, play.position.value, table.screen), table.opened);
  const command = (how) => (move) => table.refused.push(...[play[how](move)].filter(Boolean));
  const hand = new Hand(rules, {
    position: () => play.position.value,
    hinted: () => undefined,
    play: command('move'),
    amend: command('amend'),
    mayAmend: () => play.canUndo.value,
    complain: () => undefined,
    heldChanged: () => undefined,
  });
  const gestures = new Gestures(hand, {
    layout,
    open: (place) => (table.opened = place),
    carry: (carried) => (table.carried = carried),
    uncovered: () => undefined,
  });
  play.position.subscribe(() => {
    gestures.cancel();
    hand.hold(undefined);
  });
  /** Near a place's top card, or near any of its cards. */
  const pointAt = ([place, depth, across, down]) => {
    const { places } = layout();
    const { cards, box } = places[place % places.length];
    const { x, y } = (depth % 3 ? cards.at(-1) : cards[depth % cards.length]) ?? box;
    return { x: x + across, y: y + down };
  };
  return { table, hand, gestures, pointAt };
}

function press({ gestures, pointAt }, from, to, meanwhile) {
  const [start, end] = [from, to].map(pointAt);
  gestures.down(start);
  gestures.move(end);
  meanwhile?.();
  gestures.up(end, clock.ticks());
}

/** Each with its weight. */
const ACTIONS = {
  tap: [12, (input, { from }) => press(input, from, from)],
  'two taps': [3, (input, { from }) => [1, 2].forEach(() => press(input, from, from))],
  drag: [12, (input, { from, to }) => press(input, from, to)],
  'cancelled drag': [1, (input, { from, to }) => press(input, from, to, () => input.gestures.cancel())],
  'undo in mid-drag': [1, (input, { from, to }, play) => press(input, from, to, play.undo)],
  'right click': [2, ({ gestures, pointAt }, { from }) => gestures.rightClick(pointAt(from))],
  'tap to select': [1, ({ hand }) => (hand.tapToSelect = !hand.tapToSelect)],
  resize: [1, ({ table }, { to }) => (table.screen = SCREENS[to[0] % SCREENS.length])],
  undo: [2, (_, __, play) => play.undo()],
  redo: [2, (_, __, play) => play.redo()],
};

const anySpot = fc.tuple(fc.nat(999), fc.nat(999), fc.integer({ min: -5, max: 35 }), fc.nat(30));
const anyAction = fc.record({
  name: fc.constantFrom(...Object.entries(ACTIONS).flatMap(([name, [weight]]) => Array(weight).fill(name))),
  from: anySpot,
  to: anySpot,
  pauseMs: fc.nat(4000),
});

test.each(GAMES)(
  '$id: whatever a monkey presses, the table asks only for legal moves, and the stored game is the shown one',
  async ({ id, rules }) => {
    const { play, store } = await openTable({ game: id });
    const input = inputFor(play);
    const start = dealPosition(rules, 1);
    const idsIn = (position) =>
      position
        .flatMap(({ cards }) => cards.map((card) => card.id))
        .sort()
        .join();
    let changes = 0;
    for (const action of fc.sample(fc.noBias(anyAction), shareOf(12_600, GAMES))) {
      const before = play.position.value;
      clock.pass(action.pauseMs);
      ACTIONS[action.name][1](input, action, play);
      expect([input.table.refused, input.table.carried], action.name).toEqual([[], undefined]);
      if (play.position.value === before) continue;
      changes++;
      expect(action.name).not.toMatch(/cancelled|select|resize/);
      expect(idsIn(play.position.value)).toBe(idsIn(start));
      if (play.isWon.value) break;
    }
    const storedEnd = async () => {
      const { steps, cursor } = await store.get(play.storedId);
      return lineOf(
        rules,
        start,
        steps.slice(0, cursor).flatMap((step) => step.split(' ')),
      ).end;
    };
    await expect.poll(storedEnd, { timeout: 30_000 }).toEqual(play.position.value);
    expect(changes).toBeGreaterThan(0);
    play.close();
  },
);
