import { COURT_NAMES } from '../../core/card';

export type CourtFigures = ReadonlyMap<string, HTMLImageElement>;

/** The figures that load. A card without one keeps its large suit. */
export async function loadCourtFigures(): Promise<CourtFigures> {
  const figures = new Map<string, HTMLImageElement>();
  await Promise.allSettled(
    COURT_NAMES.map(async (name) => {
      const image = new Image();
      image.src = `${import.meta.env.BASE_URL}courts/${name}.svg`;
      await image.decode();
      figures.set(name, image);
    }),
  );
  return figures;
}
