import { fail, ok, type Result } from '../../../core/result';
import type { PhotoUse } from '../../../table/photos';

export const MOST_MEGABYTES = 30;
/** A small file may unfold into more pixels than a phone has memory for. */
const MOST_MEGAPIXELS = 120;
/** Local storage has little room, and the notes of unfinished writes need some of it. */
const MOST_CHARACTERS = 600_000;

/** A back is cut to a card's shape. A table keeps the photo's, since the screen may be turned. */
const BACK = { width: 400, height: 560 };
const TABLE_SIDE = 1600;

export type PhotoProblem =
  { readonly code: 'too-large' | 'too-many-pixels'; readonly most: number } | { readonly code: 'no-picture' };

/** The browser turns an image the way that its camera was held, and has not yet decoded it when it has loaded. */
function load(address: string): Promise<HTMLImageElement> {
  return new Promise((resolve, reject) => {
    const image = new Image();
    image.onload = resolve.bind(null, image);
    image.onerror = reject;
    image.src = address;
  });
}

/** The middle of an image, filling a JPEG of that size. */
function encode(image: HTMLImageElement, width: number, height: number): string {
  const canvas = document.createElement('canvas');
  Object.assign(canvas, { width: Math.ceil(width), height: Math.ceil(height) });
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This browser cannot draw on a canvas.');
  const scale = Math.max(canvas.width / image.naturalWidth, canvas.height / image.naturalHeight);
  const [across, down] = [image.naturalWidth * scale, image.naturalHeight * scale];
  // What is transparent would turn black.
  context.fillStyle = '#fff';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, (canvas.width - across) / 2, (canvas.height - down) / 2, across, down);
  const photo = canvas.toDataURL('image/jpeg', 0.8);
  canvas.width = canvas.height = 0;
  return photo.length > MOST_CHARACTERS ? encode(image, width * 0.75, height * 0.75) : photo;
}

/** A file that the player has picked, scaled down to a data URL. The copy has no notes of where it was taken. */
export async function readPhoto(file: Blob, use: PhotoUse): Promise<Result<string, PhotoProblem>> {
  if (file.size > MOST_MEGABYTES * 1e6) return fail({ code: 'too-large', most: MOST_MEGABYTES });
  const address = URL.createObjectURL(file);
  try {
    const image = await load(address);
    const { naturalWidth: width, naturalHeight: height } = image;
    if (width * height === 0) return fail({ code: 'no-picture' });
    if (width * height > MOST_MEGAPIXELS * 1e6)
      return fail({ code: 'too-many-pixels', most: MOST_MEGAPIXELS });
    const scale = Math.min(1, TABLE_SIDE / Math.max(width, height));
    return ok(
      use === 'back' ? encode(image, BACK.width, BACK.height) : encode(image, width * scale, height * scale),
    );
  } catch {
    return fail({ code: 'no-picture' });
  } finally {
    URL.revokeObjectURL(address);
  }
}
