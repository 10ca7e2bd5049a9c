/** The outcome of reading or checking input that may be bad. The reason is a sentence for a person. */
export type Result<T> = { readonly ok: true; readonly value: T } | Failure;

export interface Failure {
  readonly ok: false;
  readonly reason: string;
}

export const ok = <T>(value: T): Result<T> => ({ ok: true, value });

export const fail = (reason: string): Failure => ({ ok: false, reason });

const LONGEST_QUOTE = 24;

/** Someone's input, made fit to stand in a one-line message. */
export function quote(input: string): string {
  const shown = input.slice(0, LONGEST_QUOTE).replace(/[\p{C}\p{Zl}\p{Zp}]/gu, '?');
  return `"${shown}${input.length > LONGEST_QUOTE ? '…' : ''}"`;
}
