import { effect } from '@preact/signals-core';
import { bindActions } from '../kit/actions';
import { find } from '../kit/elements';
import type { Parts } from './parts';

/** A chart has a unit for each move, and this height whatever it shows. */
export const HEIGHT = 100;

export interface Chart {
  readonly draw: (part: string, path: string) => void;
  readonly describe: (words: string) => void;
}

/** Puts the position after so many moves on the table, and in view. */
function showFrom(panel: HTMLElement, { cursor }: Parts, made: number): void {
  cursor.goTo(made);
  // On a phone this panel lies over the table.
  if (getComputedStyle(panel).position === 'relative') scrollTo(0, 0);
}

/** Binds the button that leads to a panel. Returns the way back to a position on the table. */
export function leadTo(panel: HTMLElement, parts: Parts): (made: number) => void {
  bindActions({ costs: panel.scrollIntoView.bind(panel, true) });
  return showFrom.bind(null, panel, parts);
}

/** A panel's chart, which follows the cursor and moves it when it is pressed. */
export function chartIn(panel: HTMLElement, parts: Parts, cursorOffset: number): Chart {
  const { link, cursor } = parts;
  const chart = find('.chart svg', SVGSVGElement, panel);
  const { length } = link.moves;
  const draw = (part: string, path: string): void => {
    find(`.${part}`, SVGPathElement, chart).setAttribute('d', path);
  };
  chart.setAttribute('viewBox', `0 0 ${length} ${HEIGHT}`);
  chart.addEventListener('click', ({ clientX }) => {
    const { left, width } = chart.getBoundingClientRect();
    showFrom(panel, parts, Math.floor(((clientX - left) / width) * length));
  });
  effect(() => {
    draw('cursor', `M${Math.min(cursor.inGame + cursorOffset, length)} 0v${HEIGHT}`);
  });
  return { draw, describe: chart.setAttribute.bind(chart, 'aria-label') };
}
