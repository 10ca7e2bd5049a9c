import type { Game } from '../../games/catalogue';
import { Attempts, type OpenAttempt } from '../../play/attempts';
import { MidEnd, type MidEndParts } from '../../play/mid-end';
import type { App } from '../shell/app';
import { chance, clock } from '../shell/device';
import { isAway } from '../shell/page-life';
import { tell } from '../shell/tabs';

/** `nextDeal` chooses the deal of a new game. */
export const attemptsAt = ({ store }: App, game: Game, nextDeal = chance.deal): Attempts =>
  new Attempts(game, store, clock, { id: chance.id, deal: nextDeal });

/** A mid-end that runs on this device's clock, storage and settings. */
export const openPlay = (
  { settings }: App,
  parts: Pick<MidEndParts, 'game' | 'attempts' | 'contest'>,
  first: OpenAttempt,
): MidEnd => new MidEnd({ ...parts, settings, clock, isAway, onSaved: tell.bind(null, 'saved') }, first);
