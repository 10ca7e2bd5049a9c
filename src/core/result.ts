/** What was wrong, as a code with its values. `i18n/` has the sentence for each code. */
export interface Problem {
  readonly code: string;
}

/** The outcome of reading or checking input that may be bad. */
export type Result<T, P extends Problem> = Success<T> | Failure<P>;

export interface Success<T> {
  readonly ok: true;
  readonly value: T;
}

export interface Failure<P extends Problem> {
  readonly ok: false;
  readonly reason: P;
}

export const ok = <T>(value: T): Success<T> => ({ ok: true, value });

export const fail = <const P extends Problem>(reason: P): Failure<P> => ({ ok: false, reason });
