import { readFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { join } from 'node:path';
import compression from 'compression';
import { CONTACT_FILE } from '../core/contact';
import { CONFIG_FILE, type RaceConfig } from '../relay/broker-config';
import { createBroker } from './broker/broker';
import { LIMITS } from './broker/limits';
import { siteFiles } from './site-files';
import { UsageError } from './usage-error';

export interface SiteServer {
  readonly server: Server;
  /** The path that the site was built for, with a slash at each end. */
  readonly base: string;
  /** Closes every connection, and the broker with them. */
  readonly stop: () => Promise<void>;
}

const BROKER_PATH = 'mqtt';
const OWN_BROKER: RaceConfig = { broker: { url: BROKER_PATH, protocolVersion: 4 } };

function readSite(folder: string): { base: string; config: RaceConfig } {
  const read = (file: string): Buffer => readFileSync(join(folder, file));
  try {
    return {
      base: (JSON.parse(read('manifest.webmanifest').toString()) as { scope: string }).scope,
      config: JSON.parse(read(CONFIG_FILE).toString()) as RaceConfig,
    };
  } catch {
    throw new UsageError('The site has not been built. Run "npm run build".');
  }
}

/** Its types ask for Express's request and response, but it uses only Node's. */
const compress = compression() as (
  request: IncomingMessage,
  response: ServerResponse,
  next: () => void,
) => void;

/** A server, not yet listening, for a built site. It is also the broker, unless the site names another. */
export async function createSiteServer(folder: string, contact: string | null = null): Promise<SiteServer> {
  const { base, config } = readSite(folder);
  const broker = config.broker ? undefined : await createBroker(LIMITS);
  const sendFile = siteFiles(folder);
  const overrides = new Map<string, object>();
  if (broker) overrides.set(base + CONFIG_FILE, OWN_BROKER);
  if (contact) overrides.set(base + CONTACT_FILE, { contact });
  const answer = (request: IncomingMessage, response: ServerResponse): void => {
    const url = request.url ?? '/';
    const [path = '/'] = url.split('?', 1);
    response.setHeader('Cache-Control', 'no-cache').setHeader('X-Content-Type-Options', 'nosniff');
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    } else if (overrides.has(path)) {
      response
        .writeHead(200, { 'Content-Type': 'application/json' })
        .end(JSON.stringify(overrides.get(path)));
    } else if (path.startsWith(base)) {
      sendFile(request, response, path.slice(base.length - 1));
    } else if (path === '/' || `${path}/` === base) {
      response.writeHead(302, { Location: base + url.slice(path.length) }).end();
    } else {
      sendFile(request, response);
    }
  };
  const server = createServer((request, response) => {
    compress(request, response, answer.bind(null, request, response));
  });
  server.on('upgrade', (request, socket, head) => {
    if (broker && request.url === base + BROKER_PATH) broker.upgrade(request, socket, head);
    else socket.destroy();
  });
  const stop = (): Promise<void> =>
    new Promise((resolve) => {
      broker?.close();
      server.close(() => {
        resolve();
      });
      server.closeAllConnections();
    });
  return { server, base, stop };
}
