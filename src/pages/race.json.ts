import type { RaceConfig } from '../race/broker-config';

export function GET(): Response {
  const url = process.env['RACE_BROKER'];
  return Response.json({ broker: url ? { url, protocolVersion: 5 } : null } satisfies RaceConfig);
}
