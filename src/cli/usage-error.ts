import type { Result } from '../core/result';
import { explainList } from '../i18n/explain-list';
import { excerpt } from '../i18n/formats';

/** A wrong call: the command prints the message as one line and exits with status 2. */
export class UsageError extends Error {}

export function orUsageError<T>(result: Result<T, Parameters<typeof explainList>[0]>): T {
  if (!result.ok) throw new UsageError(explainList(result.reason));
  return result.value;
}

export const quote = (input: string): string => `"${excerpt(input)}"`;

export const systemCode = (error: unknown): string =>
  error instanceof Error && 'code' in error ? String(error.code) : String(error);
