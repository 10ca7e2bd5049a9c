import { gameWithId } from '../../games/catalogue';
import { labels } from '../../i18n/joining';
import { t } from '../../i18n/t';
import { mentionAttempt, seriesOf } from '../../play/record';
import { isPlayed } from '../../play/state';
import { attemptsAt } from '../board/open-play';
import { attemptAddress, pageAddress } from '../shell/addresses';
import { follow } from '../kit/follow';
import { isHidden, whenSeenAgain } from '../shell/page-life';
import { syncClient } from '../features/pairing/start';
import { tellOfForks } from '../features/pairing/client';
import { onNews } from '../shell/tabs';
import { wayIn } from '../shell/way-in';
import type { Parts } from './parts';

/** Returns a way to have something done as soon as no finger is down and no card is picked up. */
function watchHand({ board }: Parts): (work: () => void) => void {
  let isDown = false;
  let waiting: (() => void) | undefined;
  const look = (): void => {
    if (isDown || board.holdsCards.peek()) return;
    waiting?.();
    waiting = undefined;
  };
  addEventListener('pointerdown', () => (isDown = true), true);
  // After the table has made the move that the cards were let go for.
  const lookSoon = (): void => void setTimeout(look);
  const release = (): void => {
    isDown = false;
    lookSoon();
  };
  for (const type of ['pointerup', 'pointercancel']) addEventListener(type, release, true);
  board.holdsCards.subscribe(lookSoon);
  return (work) => {
    waiting = work;
    look();
  };
}

/** Until the first news is in, the game on the table may be an old one. Play need not wait. */
async function showConnecting(parts: Parts): Promise<void> {
  const { play, notices } = parts;
  const { status, unreachable } = await syncClient(parts);
  notices.show('connecting', {
    text: labels(t.sync.title(), t.sync.state.connecting()),
    seconds: 8,
  });
  follow(
    () => {
      const { isSent, connection } = status.value ?? {};
      return (
        isSent === true ||
        connection === 'offline' ||
        unreachable.value !== undefined ||
        isPlayed(play.change.value)
      );
    },
    (isOver) => {
      if (isOver) notices.clear('connecting');
    },
  );
}

/** A daily or a challenge has a page of its own, so a table of free play never comes upon it by itself. */
function offerHandedOver({ play, store, settings, notices }: Parts): void {
  const offered = new Set<string>();
  const offer = async (id: string): Promise<void> => {
    void settings.set('handedOver', '');
    const record = await store.get(id);
    const game = typeof record === 'object' && record.status === 'playing' && gameWithId(record.game);
    if (!game || offered.has(id) || seriesOf(record) === seriesOf(play.record.value)) return;
    offered.add(id);
    notices.show('elsewhere', {
      text: labels(t.games.name[game.id](), t.sync.playedElsewhere({ attempt: mentionAttempt(record) })),
      actions: { [t.sync.goToIt()]: location.assign.bind(location, attemptAddress(game, record)) },
      seconds: 15,
    });
  };
  follow(
    () => !isHidden.value && settings.get('handedOver'),
    (id) => {
      if (id) void offer(id);
    },
  );
}

/** Brings the table up to date with what paired devices have done, but never takes a game from one who is playing it. */
export async function followOtherDevices(parts: Parts): Promise<void> {
  const { play, store, settings, notices } = parts;
  const whenHandIsFree = watchHand(parts);
  void showConnecting(parts);
  offerHandedOver(parts);
  const currentId = async (): Promise<string | undefined> =>
    (await store.current(seriesOf(play.record.value)))?.id;
  let isTouched = isPlayed(play.change.value);
  let seen = { record: play.record.value.id, stored: play.storedId, current: await currentId() };

  const followCurrent = async (): Promise<void> => {
    const current = await store.current(seriesOf(play.record.value));
    const isNews = current && current.id !== seen.current && current.id !== play.storedId;
    seen = { ...seen, current: current?.id };
    const opened = isNews && (await attemptsAt(parts, play.game).reopen(current));
    if (!opened) return;
    const isSameDeal = current.deal === play.deal.value;
    if (opened.session.isWon && !isSameDeal) return;
    const goToIt = play.resume.bind(play, opened);
    if (!isTouched && (isSameDeal || !/deal=|daily=|board=/.test(location.href))) goToIt();
    else if (opened.session.canUndo && !isSameDeal) {
      const text = t.sync.playedElsewhere({ attempt: mentionAttempt(current) });
      const goToLatest = async (): Promise<void> => {
        play.resume((await attemptsAt(parts, play.game).reopen(current)) ?? opened);
      };
      notices.show('elsewhere', { text, actions: { [t.sync.goToIt()]: goToLatest }, seconds: 15 });
    }
  };
  const variant = (): string | undefined => gameWithId(settings.get('lastPlayed')[play.game.family.id])?.id;
  const catchUp = async (): Promise<void> => {
    await Promise.all([play.catchUp(), settings.reload()]);
    const isElsewhere = (gameWithId(settings.get('lastGame')) ?? play.game) !== play.game;
    if (!isTouched && isElsewhere && wayIn === 'front-door') location.replace(pageAddress('play/'));
    else if (
      !isTouched &&
      location.search + location.hash === '' &&
      (variant() ?? play.game.id) !== play.game.id
    )
      location.reload();
    else if (['free', 'daily'].includes(play.mode.value)) await followCurrent();
  };

  // A move made while another device's was waiting is stored as a second line.
  const lookForFork = async (): Promise<void> => {
    const now = { current: await currentId(), record: play.record.value.id, stored: play.storedId };
    if (now.record === seen.record && now.stored !== seen.stored) tellOfForks(notices, [play.record.value]);
    seen = { ...now, current: now.current === now.stored ? now.current : seen.current };
  };
  play.change.subscribe((change) => {
    isTouched ||=
      isPlayed(change) || (change.kind === 'opened' && !['first', 'resumed'].includes(change.how));
    // The read waits its turn behind the save.
    void lookForFork();
  });
  addEventListener(
    'pointerdown',
    ({ target }) => (isTouched ||= !!(target as Element).closest('[data-table]')),
    true,
  );
  whenSeenAgain(() => {
    isTouched = false;
    void catchUp();
  });
  onNews((news) => {
    if (news === 'synced') whenHandIsFree(() => void catchUp());
  });
}
