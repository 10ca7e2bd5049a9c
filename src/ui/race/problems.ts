import type { DealProblem } from '../../core/deal';
import type { GameProblem } from '../../games/catalogue';
import { worded, type Coded } from '../../i18n/explain';
import { t } from '../../i18n/t';
import type { NameProblem } from '../../race/name';

const PROBLEMS = { ...t.problem.of, ...t.invite.problem, ...t.race.problem };

export type RaceProblem = Coded<typeof t.race.problem> | NameProblem | DealProblem | GameProblem;

export const explainRace = (problem: RaceProblem): string => worded(PROBLEMS, problem);
