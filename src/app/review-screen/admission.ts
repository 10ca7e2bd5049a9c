import { fail, ok, type Result } from '../../core/result';
import type { ReadLink } from '../../review/link';
import type { GameStore } from '../../storage/game-store';
import { dealKey, raceOn, type SettingsStore } from '../../storage/settings';
import { confirmSheet } from '../elements';
import { joinTabs } from '../tabs';

/** Whether the review gives away a deal that the player has yet to win. */
export type Standing = 'won' | 'newly marked' | 'marked';

/** Decides whether a deal may be reviewed now. If the player has not won it, any later win is marked as assisted. */
export async function admit(
  link: ReadLink,
  store: GameStore,
  settings: SettingsStore,
): Promise<Result<Standing>> {
  const deal = { game: link.game.id, deal: link.deal };
  if (raceOn(settings.values, deal, Date.now()))
    return fail('You are racing this deal, so it cannot be reviewed until you are done.');
  const records = await store.ofDeal(deal.game, deal.deal);
  if (records.some(({ status, origin }) => status === 'won' && origin.kind !== 'practice')) return ok('won');
  if (settings.values.reviewed.includes(dealKey(deal))) return ok('marked');
  if (link.isDaily && !(await confirmSheet('daily-review')))
    return fail(
      'Nothing has been shown, and your medal is safe. Win the puzzle first, then open this again.',
    );
  await settings.reload('reviewed');
  const tell = joinTabs(() => undefined);
  settings.set('reviewed', [...settings.values.reviewed, dealKey(deal)], tell.bind(null, 'saved'));
  return ok('newly marked');
}
