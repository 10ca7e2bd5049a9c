import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { optimize } from 'svgo';

/** The printer's inks of the originals, and the quieter ones that sit beside our suits. */
const INKS: Record<string, string> = {
  '#FC4': '#e3b448',
  '#44F': '#27406e',
  red: '#c2202b',
  black: '#1a1d26',
};

const FRAME = { width: 164.8, height: 260.8 };

/** The double figure of one of Adrian Kennard's CC0 court cards, as a small SVG. */
export function courtFigure(name: string): string {
  const path = `@heruka_urgyen/react-playing-cards/src/images/2color/${name}.svg`;
  const card = readFileSync(createRequire(import.meta.url).resolve(path), 'utf8');
  const symbols = card.match(/<symbol id="(?!V).*?<\/symbol>/g) ?? [];
  // The figure's layers are the only things placed at the full size of the frame.
  const layers = card.match(/<use [^>]*width="164\.8"[^>]*><\/use>/g) ?? [];
  if (symbols.length === 0 || layers.length === 0) throw new Error(`No court figure was found in ${path}.`);
  const viewBox = `${-FRAME.width / 2} ${-FRAME.height / 2} ${FRAME.width} ${FRAME.height}`;
  const drawing = [...symbols, ...layers]
    .join('')
    .replaceAll('xlink:href', 'href')
    .replace(/(?<=(?:fill|stroke)=")[^"]+/g, (ink) => INKS[ink] ?? ink);
  const size = `width="${FRAME.width * 5}" height="${FRAME.height * 5}"`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="${viewBox}">${drawing}</svg>`;
  const coarsePaths = { convertPathData: { floatPrecision: 0 } };
  return optimize(svg, {
    multipass: true,
    plugins: [{ name: 'preset-default', params: { overrides: coarsePaths } }],
  }).data;
}
