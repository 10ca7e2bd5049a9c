import { spreadStrip, type CardMetrics } from './card-metrics';

/** What a covered card is to the player, from least to most in need of being read. */
export type Role = 'face-down' | 'run-middle' | 'face-up' | 'run-head';

const FOLDED_BACK = 3;
const FOLDED_MIDDLE = 3;
/** In pixels. A pile gives up its spread rather than the room for a notice under it. */
const NOTICE_ROOM = 120;

/**
 * How much of each covered card shows, so that the strips add up to at most `room`. A tight pile gives
 * up, in order: its face-down cards, the full size of its indices, the middles of its runs, and last
 * everything but the head of the run that can move. One that `spreads` starts wide enough to show the courts' faces.
 */
export function fanStrips(
  roles: readonly Role[],
  room: number,
  card: CardMetrics,
  spreads: boolean,
): number[] {
  const { widestStrip: wide, indexHeight: full, readableStrip: readable } = card;
  const back = Math.max(FOLDED_BACK, card.width * 0.13);
  const spread = spreadStrip(card);
  const stages: Record<Role, number>[] = [
    ...(spreads
      ? [{ 'face-down': back * 2, 'run-middle': spread, 'face-up': spread, 'run-head': spread }]
      : []),
    { 'face-down': back, 'run-middle': wide, 'face-up': wide, 'run-head': wide },
    { 'face-down': back, 'run-middle': full, 'face-up': full, 'run-head': full },
    {
      'face-down': Math.max(FOLDED_BACK, back / 2),
      'run-middle': full * 0.8,
      'face-up': full * 0.8,
      'run-head': full * 0.8,
    },
    { 'face-down': FOLDED_BACK, 'run-middle': readable, 'face-up': readable, 'run-head': readable },
    { 'face-down': FOLDED_BACK, 'run-middle': FOLDED_MIDDLE, 'face-up': readable, 'run-head': readable },
    { 'face-down': 1, 'run-middle': FOLDED_MIDDLE, 'face-up': readable, 'run-head': readable },
    { 'face-down': 1, 'run-middle': FOLDED_MIDDLE, 'face-up': FOLDED_MIDDLE, 'run-head': readable },
    { 'face-down': 0, 'run-middle': 0, 'face-up': 0, 'run-head': 0 },
  ];
  const length = (stage: Record<Role, number>): number => roles.reduce((sum, role) => sum + stage[role], 0);
  const unspread = roles.reduce((sum, role) => sum + (role === 'face-down' ? back : wide), 0);
  const used = Math.max(0, room - (spreads ? NOTICE_ROOM : 0), Math.min(room, unspread));
  const fits = stages.findIndex((stage) => length(stage) <= used);
  const tight = stages[fits];
  const loose = stages[fits - 1];
  if (!tight || !loose) return roles.map((role) => tight?.[role] ?? 0);
  const slack = (used - length(tight)) / (length(loose) - length(tight));
  return roles.map((role) => tight[role] + slack * (loose[role] - tight[role]));
}
