import { GAMES, type Game } from '../games/catalogue';
import { t } from '../i18n/t';

function formatGame({ id, family, adviser }: Game, json: boolean): string {
  if (json) return JSON.stringify({ id, family: family.id, hidesCards: adviser === 'coach' });
  return `${id.padEnd(Math.max(...GAMES.map((game) => game.id.length)))}  ${t.games.name[id]()}`;
}

export function games({ json }: { readonly json?: true }): void {
  console.log(GAMES.map((game) => formatGame(game, json === true)).join('\n'));
}
