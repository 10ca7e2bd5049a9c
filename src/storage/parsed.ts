import * as v from 'valibot';

/** The value as a schema reads it, or nothing if it does not fit. */
export function parsed<T>(schema: v.GenericSchema<unknown, T>, value: unknown): T | undefined {
  const result = v.safeParse(schema, value);
  return result.success ? result.output : undefined;
}
