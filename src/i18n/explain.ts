import { sentences } from './joining';
import { t } from './t';

type Messages = Readonly<Record<string, (values: never) => string>>;

/** A code that has a message, with the values that the message needs. */
export type Coded<Table extends Messages> = {
  [Code in keyof Table]: { readonly code: Code } & (Parameters<Table[Code]> extends [infer Values]
    ? Values
    : unknown);
}[keyof Table];

/** The message of a code, from a table of them. A code that the table lacks fails the type check. */
export function worded<Table extends Messages>(table: Table, coded: NoInfer<Coded<Table>>): string {
  return (table[coded.code] as (values: unknown) => string)(coded);
}

export type Explained<Table extends Messages> = Coded<Table> & { readonly cause?: Explained<Table> };

/** A problem in words, followed by those of its cause. */
export function explainFrom<Table extends Messages>(
  table: Table,
  problem: NoInfer<Explained<Table>>,
): string {
  return sentences(worded(table, problem), problem.cause && explainFrom(table, problem.cause));
}

/** Why a move, a deal number, an address or a link was refused. */
export const explain = (problem: Explained<typeof t.problem.of>): string =>
  explainFrom(t.problem.of, problem);
