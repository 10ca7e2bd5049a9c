import { BEST_KNOWN, gameWithId, HOME_GAME } from '../../games/catalogue';
import { t } from '../../i18n/t';
import { formatSetup, type Setup } from '../../play/setup';
import { playedGames } from '../../storage/played';
import { GameList } from '../features/game-list';
import { bindActions } from '../kit/actions';
import { find } from '../kit/elements';
import { drawQrCode, isLoopback } from '../kit/qr-code';
import { copyText, shareLines } from '../kit/share';
import { fullLink, pageAddress } from '../shell/addresses';
import type { App } from '../shell/app';

const list = (name: string): HTMLSelectElement => find(`select[name="${name}"]`, HTMLSelectElement);
const box = (name: string): HTMLInputElement => find(`input[name="${name}"]`, HTMLInputElement);

function readForm(): Setup {
  const game = gameWithId(list('game').value) ?? HOME_GAME;
  const [levels, simple] = [list('level'), box('simple').checked];
  const level = game.grades.find((grade) => !simple && grade === levels.value) ?? 'easy';
  Object.assign(levels, { value: level, disabled: simple });
  find('[value="expert"]', HTMLOptionElement, levels).disabled = !game.grades.includes('expert');
  return {
    game,
    level,
    simple,
    lang: list('lang').value,
    table: find('[name="table"]:checked', HTMLInputElement).value as Setup['table'],
    largeIndices: box('largeIndices').checked,
    fourColours: box('fourColours').checked,
    highContrast: box('highContrast').checked,
  };
}

/** The link follows the form. Nothing changes on this device. */
export function offerLink({ notices: { say }, database }: App): void {
  const games = new GameList();
  const field = find('#setup-link', HTMLInputElement);
  const show = (): void => {
    field.value = fullLink(`${pageAddress('setup/')}#${formatSetup(readForm())}`);
    drawQrCode(field.value);
  };
  list('lang').value = document.documentElement.lang;
  games.choose(BEST_KNOWN[0]?.games[0]?.id ?? HOME_GAME.id);
  void playedGames(database).then(games.shortenTo.bind(games));
  box('table').checked = box('simple').checked = true;
  find('#loopback', HTMLElement).hidden = !isLoopback();
  find('#making form', HTMLElement).addEventListener('change', show);
  show();
  bindActions({
    'copy-link': () => copyText(field.value, say, t.kit.linkCopied()),
    share: () => shareLines([field.value], say),
  });
}
