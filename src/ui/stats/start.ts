import { computed, effect, signal } from '@preact/signals-core';
import { isLayout } from '../../core/deal';
import { hasAccuracy } from '../../review/accuracy';
import { GAMES, gameWithId } from '../../games/catalogue';
import type { Try } from '../../play/puzzle';
import type { Summary } from '../../play/summary';
import { ratingsOf } from '../../puzzles/rating';
import { figuresOf } from '../../stats/figures';
import { levelOf, rowsByLevel } from '../../stats/levels';
import { inLastDays } from '../../stats/series';
import { loadHistory } from '../../storage/history';
import { PuzzleStore } from '../../storage/puzzle-store';
import { drawIllustrations } from '../../table/draw/illustration';
import { choicesInAddress, choose, readOption } from '../kit/choices';
import { find } from '../kit/elements';
import { follow } from '../kit/follow';
import { gameAddress } from '../shell/addresses';
import { look } from '../shell/look';
import { GameList } from '../features/game-list';
import { openSitePage, type SitePage } from '../features/site-page';
import { today } from '../shell/today';
import { showActivity } from './activity';
import { showAccuracy, showParCharts, showRating } from './charts';
import { offerDataPanel } from './data-panel';
import { offerDeleting } from './deleting';
import { showFigures } from './figure-list';
import { followHistory } from './history-list';
import { showLevels, type Chosen } from './level-table';
import { fetchPlaces, judgeLosses } from './loose-ends';
import { measureGames } from './measuring';
import { redrawCharts } from './plot';
import { followPoints } from './points-panel';

const games = signal<readonly Summary[] | undefined>(undefined);
const tries = signal<readonly Try[]>([]);
const page: SitePage = openSitePage(async ({ database }) => {
  const before = games.value;
  const [history, tried] = await Promise.all([loadHistory(database), new PuzzleStore(database).tries()]);
  const latest = history?.[0];
  if (latest) gameList.shortenTo(GAMES.filter(({ id }) => history.some((one) => one.game === id)));
  if (latest && !before?.length && !readOption('game'))
    choose(choices, {
      game: latest.game,
      ...(history.every(({ deal }) => isLayout(deal)) && { level: 'own' }),
    });
  tries.value = tried;
  games.value = history ?? before ?? [];
  // The browser looked for the anchor while its section was still hidden.
  if (!before) document.getElementById(location.hash.slice(1))?.scrollIntoView();
  if (!before) void fetchPlaces(page, games.value);
  // An import brings more games.
  if (games.value.length !== before?.length) void judgeLosses(page, games.value);
});
const choices = choicesInAddress(['game', 'level', 'days', 'help', 'list', 'outcome'], page.notices);
const gameList = new GameList();
const game = computed(() => gameWithId(choices.value.game));

const inPeriod = (some: readonly Summary[]): readonly Summary[] =>
  choices.value.days === 'all' ? some : inLastDays(some, Number(choices.value.days), today.value);

const counted = computed(() => {
  const { help } = choices.value;
  return (games.value ?? []).filter(({ assisted }) => !(assisted && help === 'none'));
});
const ofGame = computed(() => {
  const [chosen, { level }] = [game.value, choices.value];
  if (!chosen) return counted.value;
  return counted.value.filter(
    (one) => one.game === chosen.id && (level === 'all' || levelOf(chosen, one) === level),
  );
});
/** A player's own layouts are listed with the rest, but are in no figure of theirs. */
const shown = computed(() =>
  inPeriod(ofGame.value).filter(({ deal }) => isLayout(deal) === (choices.value.level === 'own')),
);
const listed = computed(() => {
  const { list, outcome } = choices.value;
  const among = list === 'all' ? inPeriod(counted.value) : inPeriod(ofGame.value);
  return among.filter((one) => outcome === 'all' || one.outcome === outcome);
});

/** The page opens on one game with the whole history under it. A game that the player chooses narrows that too. */
function narrowHistoryWithGame(): void {
  if (readOption('game') && !readOption('list')) choose(choices, { list: 'chosen' });
  find('select[name="game"]', HTMLElement).addEventListener('change', () => {
    choose(choices, { list: 'chosen', level: 'all' }, 'kept');
  });
}

function chooseRow(chosen: Chosen): void {
  choose(choices, { ...chosen, list: 'chosen' }, 'kept');
  find('select[name="game"]', HTMLElement).focus();
}

effect(() => {
  if (!games.value) return;
  const [latest] = games.value;
  find('#empty', HTMLElement).hidden = latest !== undefined;
  find('#statistics', HTMLElement).hidden = latest === undefined && tries.value.length === 0;
  find('#statistics', HTMLElement).classList.toggle('only-puzzles', latest === undefined);
  if (!latest) return;
  const chosen = game.value;
  // Moves and times of different games are not to be compared.
  for (const part of document.querySelectorAll<HTMLElement>('[data-one-game]')) part.hidden = !chosen;
  find('[data-figure="best-points"]', HTMLElement).hidden =
    !chosen?.rules.points || chosen.rules.leadsWithPoints === true;
  find('#accuracy', HTMLElement).hidden = !chosen || !hasAccuracy(chosen);
  const levels = find('select[name="level"]', HTMLSelectElement);
  levels.disabled = !chosen;
  find('[value="expert"]', HTMLOptionElement, levels).disabled = !chosen?.grades.includes('expert');
  showFigures(figuresOf(shown.value));
  showParCharts(chosen ? shown.value : []);
  showAccuracy(chosen ? shown.value : [], chosen?.adviser ?? '');
  showActivity(ofGame.value, today.value);
  const last = chosen ?? gameWithId(latest.game);
  if (last) find('#back-to-table', HTMLAnchorElement).href = gameAddress(last);
});
const rows = computed(() => rowsByLevel(inPeriod(counted.value)));
follow(
  () => [rows.value.map(({ game: { id }, ...row }) => [id, row]), choices.value],
  () => {
    showLevels(rows.value, choices.value, chooseRow);
  },
);
effect(() => {
  if (!games.value) return;
  find('#puzzle-rating', HTMLElement).hidden = tries.value.length === 0;
  showRating(ratingsOf(tries.value));
});
followPoints({ game, shown, games }, page.settings);
measureGames(page, games, game);
narrowHistoryWithGame();
look.subscribe(redrawCharts);
followHistory(listed, choices, offerDeleting(page));
offerDataPanel(page);
drawIllustrations();
