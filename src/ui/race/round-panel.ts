import { computed, effect, signal } from '@preact/signals-core';
import type { Game } from '../../games/catalogue';
import { HintSource } from '../../hints/hint-source';
import { hasPar, parOf } from '../../hints/par';
import { t } from '../../i18n/t';
import { attemptIn } from '../../race/device';
import type { LiveRace } from '../../race/live-race';
import { gameOf, isOver, keyOf, type Round } from '../../race/room';
import type { Row } from '../../race/standings';
import { DealStore } from '../../storage/deal-store';
import { openAdviser, parMeaning } from '../features/adviser';
import { bindActions } from '../kit/actions';
import { cloneTemplate, fill, find } from '../kit/elements';
import { follow } from '../kit/follow';
import { gameAddress, storedReviewAddress } from '../shell/addresses';
import { challengeWithWin } from '../features/challenge/from-win';
import type { Parts } from './parts';
import { resultOf, roundName, shownName, winnerWords } from './words';

const METALS = ['gold', 'silver', 'bronze'];

const hasPlaced = ({ rows }: LiveRace): boolean => rows.value.some(({ isOwn, place }) => isOwn && place);

function headline(round: Round, rows: readonly Row[]): string {
  const { waiting, watching } = t.race.headline;
  if (isOver(round)) return winnerWords(rows);
  const players = round.standings.filter(({ state }) => state === 'playing').length;
  return rows.some(({ isOwn }) => isOwn) ? waiting({ players }) : watching();
}

function stepFor(metal: string, place: number, rows: readonly Row[]): HTMLElement[] {
  const placed = rows.filter((row) => row.place === place);
  if (!placed[0]) return [];
  const step = cloneTemplate('step', { place: t.race.place({ place }), count: resultOf(placed[0]) });
  step.dataset['metal'] = metal;
  const names = placed.map((row) =>
    Object.assign(document.createElement('bdi'), { textContent: shownName(row) }),
  );
  find('strong', HTMLElement, step).append(...names);
  return [step];
}

function followPodium({ round, rows }: LiveRace, { notices }: Parts): void {
  let hasShownARound = false;
  follow(
    () =>
      round.value && {
        title: headline(round.value, rows.value),
        placed: isOver(round.value) ? rows.value.filter(({ place }) => place) : undefined,
      },
    (podium) => {
      if (!podium) return;
      const { title, placed } = podium;
      fill(document, { headline: title });
      const steps = METALS.flatMap((metal, index) => stepFor(metal, index + 1, placed ?? []));
      find('#podium', HTMLElement).replaceChildren(...steps);
      if (placed && hasShownARound) notices.addAnnouncement(t.kit.headingSaid({ heading: title }));
      hasShownARound = true;
    },
  );
}

/** For a player who is done: the deal's par unless it hides cards, and the ways to go over it. */
function showAfterwards(parts: Parts, race: LiveRace, game: Game, round: Round): () => void {
  // What the solver finds is stored for the statistics, in any game.
  const solver = openAdviser(game, { restsWhenHidden: false });
  const { facts, studied } = new HintSource(game, round.deal, solver.ask, new DealStore(parts.database));
  void studied.then(solver.close);
  const [afterwards, review] = [find('#afterwards', HTMLElement), find('#own-review', HTMLAnchorElement)];
  Object.assign(find('a', HTMLAnchorElement, afterwards), {
    href: gameAddress(game, { deal: round.deal }),
    textContent: t.race.playAlone(round),
  });
  const playedId = signal<string | undefined>(undefined);
  void attemptIn(parts.device, game, round).then(({ session, slot }) => {
    if (session.record.cursor > 0) playedId.value = slot.id;
  });
  const stop = effect(() => {
    fill(document, { 'par-meaning': hasPar(game) ? parMeaning(parOf(game, facts.value)) : '' });
    afterwards.hidden = false;
    // The standings have only the wins, and a game that was not won is the one worth going over.
    review.hidden = playedId.value === undefined || hasPlaced(race);
    review.href = storedReviewAddress(playedId.value ?? '');
  });
  return () => {
    stop();
    solver.close();
    afterwards.hidden = review.hidden = true;
  };
}

async function challengeWithRound(parts: Parts, round: Round | undefined): Promise<void> {
  const game = round && gameOf(round);
  if (!game) return;
  const attempt = await attemptIn(parts.device, game, round);
  if (attempt.session.isWon) await challengeWithWin(parts, game, attempt.session);
  else parts.notices.say(t.race.notSaved());
}

/** The latest round as those who are not at the table see it: live while it lasts, and then with its podium. */
export function followRound(race: LiveRace, parts: Parts): void {
  effect(() => {
    const round = race.round.value;
    find('#round', HTMLElement).hidden = !round;
    if (!round) return;
    fill(document, { 'round-name': roundName(round) });
    find('#time-note', HTMLElement).hidden = isOver(round);
    find('#place-note', HTMLElement).hidden = isOver(round) || !hasPlaced(race);
  });
  followPodium(race, parts);
  bindActions({
    challenge: { run: () => challengeWithRound(parts, race.round.value), isShown: () => hasPlaced(race) },
  });
  let clear: (() => void) | undefined;
  computed(() => race.isDone.value && race.round.value && keyOf(race.round.value)).subscribe((isDone) => {
    const round = race.round.value;
    const game = isDone && round && gameOf(round);
    clear?.();
    clear = game ? showAfterwards(parts, race, game, round) : undefined;
  });
}
