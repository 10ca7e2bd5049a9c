import { gameWithId } from '../../games/catalogue';
import { figuresOf } from '../../stats/figures';
import { inLastDays } from '../../stats/series';
import type { Summary } from '../../play/summary';
import { onComfortChange } from '../../table/look';
import { drawIllustration } from '../../table/draw/illustration';
import { formatAddress } from '../shell/addresses';
import { wireDataPanel } from './data-panel';
import { find } from '../kit/elements';
import { chosenGame, openPage, readChoices, rememberChoices } from '../shell/site-page';
import { onNewDay, today } from '../shell/today';
import { showActivity } from './activity';
import { showCharts } from './charts';
import { showFigures } from './figure-list';
import { HistoryList } from './history-list';
import { loadHistory } from '../../storage/history';

const page = openPage();
const list = (name: string): HTMLSelectElement => find(`select[name="${name}"]`, HTMLSelectElement);
const choices = { game: list('game'), days: list('days'), help: list('help'), outcome: list('outcome') };
const history = new HistoryList();
let games: readonly Summary[] | undefined;

function show(): void {
  const chosen = chosenGame(choices.game);
  const leavesOutHelp = choices.help.value === 'none';
  const ofGame = (games ?? []).filter(
    ({ game, assisted }) => (!chosen || game === chosen.id) && !(assisted && leavesOutHelp),
  );
  const inPeriod =
    choices.days.value === 'all' ? ofGame : inLastDays(ofGame, Number(choices.days.value), today());
  const outcome = choices.outcome.value;
  showFigures(figuresOf(inPeriod));
  showCharts(inPeriod);
  showActivity(ofGame, today());
  history.show(inPeriod.filter((game) => outcome === 'all' || game.outcome === outcome));
  const last = chosen ?? gameWithId(games?.[0]?.game);
  if (last) find('#back-to-table', HTMLAnchorElement).href = formatAddress(last);
}

async function refresh(): Promise<void> {
  const isFirst = games === undefined;
  games = (await loadHistory(page.database)) ?? games ?? [];
  find('#empty', HTMLElement).hidden = games.length > 0;
  find('#statistics', HTMLElement).hidden = games.length === 0;
  if (games.length > 0) show();
  // The browser looked for the anchor while its section was still hidden.
  if (isFirst) document.querySelector(':target')?.scrollIntoView();
}

readChoices(Object.values(choices), page.messages);
for (const choice of Object.values(choices)) {
  choice.addEventListener('change', () => {
    rememberChoices(Object.values(choices));
    history.rewind();
    show();
  });
}
wireDataPanel(page);
drawIllustration(find('#empty canvas', HTMLCanvasElement));
onNewDay(show);
onComfortChange(show);
page.follow(refresh);
