export interface Palette {
  readonly card: string;
  readonly ink: string;
  readonly red: string;
  readonly back: string;
  readonly accent: string;
  readonly deepFelt: string;
  readonly font: string;
}

/** The colours are CSS custom properties, so that the page and the canvas cannot disagree. */
export function readPalette(element: Element): Palette {
  const style = getComputedStyle(element);
  const property = (name: string): string => style.getPropertyValue(name).trim();
  return {
    card: property('--card'),
    ink: property('--ink'),
    red: property('--red'),
    back: property('--card-back'),
    accent: property('--accent'),
    deepFelt: property('--felt-deep'),
    font: style.fontFamily,
  };
}
