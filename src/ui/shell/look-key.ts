/** IndexedDB answers after the first paint, so each page starts from this copy of its classes in local storage. */
export const LOOK_KEY = 'spidercells:comfort';
