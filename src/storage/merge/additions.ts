import type { DealFacts } from '../../core/question';
import { mistakeSchema, trySchema, type Mistake, type Try } from '../../play/puzzle';
import { challengeSchema, MOST_CLAIMS, type StoredChallenge } from '../challenge-store';
import type { Transaction } from '../schema';
import { factsSchema } from '../deal-store';
import { mergeMeasures } from '../measure-store';
import { packFacts } from '../move-list';
import { isKnownGame, isUnknownGame, parsed } from '../parsed';

/* What only ever adds up. Each merge resolves to whether it changed anything. */

const sameText = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** Any rule will do for a tie, as long as every device has the same. */
const byText = (a: object, b: object): number => (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1);

/** A win has been replayed, but a proof cannot be, so only the line is taken. What this device has found stands. */
export async function mergeDeal(transaction: Transaction, facts: DealFacts): Promise<boolean> {
  const isKnown = isKnownGame(facts);
  if (isKnown && facts.verdict !== 'winnable') return false;
  const { game, deal, grade: level } = facts;
  // For the statistics, where a level is only a label.
  if (isKnown && level !== null) await mergeMeasures(transaction, { game, deal, level, accuracy: {} });
  const deals = transaction.objectStore('deals');
  const stored = parsed(factsSchema, await deals.get([game, deal]));
  if (stored && (stored.settled || !facts.settled)) return false;
  await deals.put(packFacts(isKnown ? { ...facts, optimal: false, grade: null } : facts));
  return true;
}

/** Of too many results, the shortest stay. */
export async function mergeChallenge(transaction: Transaction, incoming: StoredChallenge): Promise<boolean> {
  const challenges = transaction.objectStore('challenges');
  const stored = parsed(challengeSchema, await challenges.get([incoming.game, incoming.deal]));
  const distinct = new Map(
    [...(stored?.claims ?? []), ...incoming.claims].map((one) => [JSON.stringify(one), one]),
  );
  const shortestFirst = [...distinct.values()].sort((a, b) => a.line.length - b.line.length || byText(a, b));
  const staysAsItIs = isUnknownGame(incoming) && sameText(incoming, stored ?? incoming);
  const claims = staysAsItIs ? incoming.claims : shortestFirst.slice(0, MOST_CLAIMS);
  await challenges.put({ ...incoming, claims });
  return !sameText(claims, stored?.claims);
}

const FINALITY = ['open', 'solved', 'failed'];

/** An end outranks an open try, and a failure outranks a solution. Help that was taken stays taken. */
export async function mergeTry(transaction: Transaction, incoming: Try): Promise<boolean> {
  const tries = transaction.objectStore('tries');
  const stored = parsed(trySchema, await tries.get(incoming.id));
  const helped = incoming.helped || stored?.helped === true;
  const [merged] = [incoming, stored ?? incoming]
    .map((one) => ({ ...one, helped }))
    .sort(
      (a, b) =>
        FINALITY.indexOf(b.outcome) - FINALITY.indexOf(a.outcome) ||
        b.moves.length - a.moves.length ||
        byText(a, b),
    );
  if (sameText(merged, stored)) return false;
  await tries.put(merged);
  return true;
}

/** The first finding of a mistake stands. */
export async function mergeMistake(transaction: Transaction, incoming: Mistake): Promise<boolean> {
  const mistakes = transaction.objectStore('mistakes');
  const stored = parsed(mistakeSchema, await mistakes.get(incoming.id));
  if (stored && (stored.at - incoming.at || byText(stored, incoming)) < 0) return false;
  await mistakes.put(incoming);
  return !sameText(incoming, stored);
}
