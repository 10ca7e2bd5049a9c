import { gamePicture } from '../build/game-picture';
import { GAMES } from '../games/catalogue';

/** The pictures of the list of games. In every table's page they would be half of its markup. */
export const GET = (): Response =>
  new Response(`<svg xmlns="http://www.w3.org/2000/svg">${GAMES.map(gamePicture).join('')}</svg>`, {
    headers: { 'Content-Type': 'image/svg+xml' },
  });
