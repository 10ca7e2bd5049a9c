import { readFileSync } from 'node:fs';
import { createServer, type Server, type ServerResponse } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { CONFIG_FILE, type RaceConfig } from '../race/broker-config';
import { createBroker } from './broker/broker';
import { LIMITS } from './broker/limits';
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

function readSite(folder: string): { base: string; notFoundPage: Buffer; config: RaceConfig } {
  const read = (file: string): Buffer => readFileSync(join(folder, file));
  try {
    return {
      base: (JSON.parse(read('manifest.webmanifest').toString()) as { scope: string }).scope,
      notFoundPage: read('404.html'),
      config: JSON.parse(read(CONFIG_FILE).toString()) as RaceConfig,
    };
  } catch {
    throw new UsageError('The site has not been built. Run "npm run build".');
  }
}

/** Only files with a hash in their name may be kept without asking again. */
function setHeaders(response: ServerResponse, path: string): void {
  response.setHeader(
    'Cache-Control',
    path.startsWith('/_astro/') ? 'max-age=31536000, immutable' : 'no-cache',
  );
  response.setHeader('X-Content-Type-Options', 'nosniff');
}

/** A server, not yet listening, for a built site. It is also the broker, unless the site names another. */
export async function createSiteServer(folder: string): Promise<SiteServer> {
  const { base, notFoundPage, config } = readSite(folder);
  const broker = config.broker ? undefined : await createBroker(LIMITS);
  // `dev` looks at the disk on each request, so a rebuild needs no restart.
  const files = sirv(folder, { dev: true, etag: true, setHeaders });
  const server = createServer((request, response) => {
    const notFound = (): void => {
      response.writeHead(404, { 'Content-Type': 'text/html; charset=utf-8' }).end(notFoundPage);
    };
    const url = request.url ?? '/';
    const [path = '/'] = url.split('?', 1);
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    } else if (broker && path === base + CONFIG_FILE) {
      setHeaders(response, path);
      response.writeHead(200, { 'Content-Type': 'application/json' }).end(JSON.stringify(OWN_BROKER));
    } else if (path.startsWith(base)) {
      request.url = path.slice(base.length - 1);
      files(request, response, notFound);
    } else if (path === '/' || `${path}/` === base) {
      response.writeHead(302, { Location: base + url.slice(path.length) }).end();
    } else {
      notFound();
    }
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
