import { explainFrom, type Explained } from '../../src/i18n/explain';
import { t } from '../../src/i18n/t';

const PROBLEMS = { ...t.problem.of, ...t.list.of, ...t.invite.problem, ...t.race.problem, ...t.data.problem };

/** A problem as the player reads it, or nothing if there is none. */
export const said = (problem: Explained<typeof PROBLEMS> | undefined): string | undefined =>
  problem && explainFrom(PROBLEMS, problem);
