import type { Suit } from '../../core/card';
import { isOn } from '../look';

export interface Palette {
  readonly card: string;
  readonly edge: string;
  readonly ink: string;
  readonly suits: Record<Suit, string>;
  /** Whether a red card's index is light on a dark band, so that it differs from a black one without colour. */
  readonly bandsReds: boolean;
  readonly back: string;
  readonly web: string;
  /** For marks on the cards. `accent` is for those on the felt, which may be light. */
  readonly gold: string;
  readonly accent: string;
  readonly slot: string;
  /** What an empty place is filled with. */
  readonly hollow: string;
  readonly deepFelt: string;
  readonly font: string;
}

/** The colours are CSS custom properties, so that the page and the canvas cannot disagree. */
export function readPalette(): Palette {
  const style = getComputedStyle(document.body);
  const colour = (name: string): string => style.getPropertyValue(`--${name}`).trim();
  return {
    card: colour('card'),
    edge: colour('card-edge'),
    ink: colour('ink'),
    suits: { C: colour('clubs'), D: colour('diamonds'), H: colour('red'), S: colour('ink') },
    bandsReds: isOn('high-contrast'),
    back: colour('card-back'),
    web: colour('web'),
    gold: colour('gold'),
    accent: colour('accent'),
    slot: colour('slot'),
    hollow: colour('hollow'),
    deepFelt: colour('felt-deep'),
    font: style.fontFamily,
  };
}
