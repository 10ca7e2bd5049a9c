import { choiceOf, isOn } from '../../look';
import { storedPhoto } from '../../photos';
import type { ChosenArt, Painter } from '../card-art';
import { PATTERNS, photoPainter } from './backs';
import { CLASSIC } from './classic';

/** Nothing, if there is no such photo or it is damaged. */
async function painterOfPhoto(photo: string | undefined): Promise<Painter | undefined> {
  if (!photo) return undefined;
  const image = new Image();
  image.src = photo;
  return image.decode().then(photoPainter.bind(null, image), () => undefined);
}

/** The way to draw a pattern, or the player's photo. The web needs none. */
export const painterOf = async (pattern: string): Promise<Painter | undefined> =>
  pattern === 'photo' ? painterOfPhoto(storedPhoto('back')) : PATTERNS[pattern];

let last: { readonly key: string; readonly art: Promise<ChosenArt> } | undefined;

/** The face and the back that the player has chosen. It is the same object until they choose again. */
export function chosenArt(): Promise<ChosenArt> {
  const [isClassic, pattern] = [isOn('face-classic'), choiceOf('pattern')];
  const photo = isOn('back-photo') ? storedPhoto('back') : undefined;
  const key = [isClassic, pattern, photo].join();
  if (last?.key !== key) {
    const face = isClassic ? CLASSIC : undefined;
    last = { key, art: painterOfPhoto(photo).then((own) => ({ face, back: own ?? PATTERNS[pattern] })) };
  }
  return last.art;
}
