/** A clock that moves only when told to. */
export function manualClock() {
  let now = 1_800_000_000_000;
  return { date: () => now, ticks: () => now, pass: (ms) => (now += ms) };
}
