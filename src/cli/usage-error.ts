import type { Result } from '../core/result';

/** A wrong call: the command prints the message as one line and exits with status 2. */
export class UsageError extends Error {}

export function orUsageError<T>(result: Result<T>): T {
  if (!result.ok) throw new UsageError(result.reason);
  return result.value;
}

export const systemCode = (error: unknown): string =>
  error instanceof Error && 'code' in error ? String(error.code) : String(error);
