import * as v from 'valibot';
import { fail, ok, type Result } from '../../core/result';
import { CONFIG_FILE, configSchema, type Broker } from '../../relay/broker-config';
import { fullLink, pageAddress } from '../shell/addresses';

const PATIENCE_MS = 5000;

/** The config file is never stored for offline use, so failing to fetch it is how the page knows that it is offline. */
export async function findBroker(): Promise<Result<Broker, { readonly code: 'offline' | 'no-broker' }>> {
  const file = fullLink(pageAddress(CONFIG_FILE));
  const patience = new AbortController();
  setTimeout(patience.abort.bind(patience), PATIENCE_MS);
  const response = await fetch(file, { cache: 'no-store', signal: patience.signal }).catch(() => undefined);
  if (!response || response.status >= 500) return fail({ code: 'offline' });
  const config = v.safeParse(configSchema, await response.json().catch(() => undefined));
  const broker = config.success && config.output.broker;
  if (!broker) return fail({ code: 'no-broker' });
  return ok({ ...broker, url: new URL(broker.url, file).href.replace(/^http/, 'ws') });
}
