import { textureLayer } from '../../../table/draw/chosen/textures';
import { choiceOf, isOn, onLookChange } from '../../../table/look';
import { storedPhoto } from '../../../table/photos';

/* Importing this lays the chosen texture or photo on the table, as `--cloth`, and keeps it true to the settings. */

/** The way to show a texture, or the player's photo, as a layer of a CSS background. */
export async function layerOf(texture: string): Promise<string> {
  if (texture !== 'photo') return textureLayer(texture);
  return `url("${storedPhoto('table') ?? ''}") center / cover`;
}

let turn = 0;

async function layCloth(): Promise<void> {
  const own = ++turn;
  const isPhoto = isOn('table-photo') && storedPhoto('table') !== undefined;
  const layer = await layerOf(isPhoto ? 'photo' : choiceOf('texture'));
  if (own !== turn) return;
  const veil = isPhoto ? 'linear-gradient(var(--veil), var(--veil)), ' : '';
  document.documentElement.style.setProperty('--cloth', veil + layer);
}

void layCloth();
onLookChange(() => void layCloth());
// Another tab may have replaced the photo.
addEventListener('focus', () => void layCloth());
