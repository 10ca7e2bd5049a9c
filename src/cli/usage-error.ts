import type { Result } from '../core/result';
import { explain } from '../i18n/explain';
import { excerpt } from '../i18n/formats';

/** A wrong call: the command prints the message as one line and exits with status 2. */
export class UsageError extends Error {}

export function orUsageError<T>(result: Result<T, Parameters<typeof explain>[0]>): T {
  if (!result.ok) throw new UsageError(explain(result.reason));
  return result.value;
}

export const quote = (input: string): string => `"${excerpt(input)}"`;

export const systemCode = (error: unknown): string =>
  error instanceof Error && 'code' in error ? String(error.code) : String(error);
