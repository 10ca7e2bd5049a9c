import { raceBroker } from '../build/site-settings';
import type { RaceConfig } from '../relay/broker-config';

export function GET(): Response {
  const url = raceBroker();
  return Response.json({ broker: url ? { url, protocolVersion: 5 } : null } satisfies RaceConfig);
}
