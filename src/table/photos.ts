/* The player's photos lie in local storage, which nothing syncs or backs up, and which "Erase everything" clears. */

export const PHOTO_USES = ['back', 'table'] as const;
export type PhotoUse = (typeof PHOTO_USES)[number];

const keyOf = (use: PhotoUse): string => `spidercells:photo:${use}`;

/** As a data URL. */
export function storedPhoto(use: PhotoUse): string | undefined {
  try {
    const photo = localStorage.getItem(keyOf(use));
    return photo?.startsWith('data:image/') ? photo : undefined;
  } catch {
    return undefined;
  }
}

/** With no photo, removes it. Returns whether it could. If it could not, the earlier photo stays. */
export function storePhoto(use: PhotoUse, photo: string | undefined): boolean {
  try {
    if (photo) localStorage.setItem(keyOf(use), photo);
    else localStorage.removeItem(keyOf(use));
    return true;
  } catch {
    return false;
  }
}
