import { prefersStillness, STRAY_PRESS_MS } from '../../look';
import type { Frame } from '../paint';
import type { Surface } from '../surface';
import { cascade } from './cascade';
import { fireworks } from './fireworks';
import type { Random, Show } from './show';
import { wheel } from './wheel';

const SHOWS = [cascade, fireworks, wheel];

/** Draws a frame, or returns false once it is over. */
export type Celebration = (surface: Surface, frame: Frame, now: number) => boolean;

/** One of the shows, by chance. It starts with its first frame, and any tap or key ends it. */
export function celebration(random: Random, wonAt: number): Celebration {
  const show: Show = (SHOWS[Math.floor(random() * SHOWS.length)] ?? cascade)(random);
  const life = new AbortController();
  const press = ({ timeStamp }: Event): void => {
    if (timeStamp - wonAt > STRAY_PRESS_MS) life.abort();
  };
  for (const type of ['pointerdown', 'keydown'])
    addEventListener(type, press, { capture: true, signal: life.signal });
  let start: number | undefined;
  return (surface, frame, now) => {
    const elapsed = now - (start ??= now);
    if (elapsed >= show.ms || prefersStillness()) life.abort();
    if (!life.signal.aborted) show.draw(surface, frame, elapsed);
    return !life.signal.aborted;
  };
}
