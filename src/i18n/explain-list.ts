import { explainFrom, type Explained } from './explain';
import { t } from './t';

type Problems = typeof t.problem.of & typeof t.list.of;

/** As `explain`, and also why a list of moves was refused. A table does not load those messages at first. */
export const explainList = (problem: Explained<Problems>): string =>
  explainFrom<Problems>({ ...t.problem.of, ...t.list.of }, problem);
