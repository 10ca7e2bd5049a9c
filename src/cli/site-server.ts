import { readFileSync } from 'node:fs';
import { createServer, type Server, type ServerResponse } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { UsageError } from './usage-error';

export interface SiteServer {
  readonly server: Server;
  /** The path that the site was built for, with a slash at each end. */
  readonly base: string;
}

function readSite(folder: string): { base: string; notFoundPage: Buffer } {
  try {
    const manifest = JSON.parse(readFileSync(join(folder, 'manifest.webmanifest'), 'utf8')) as {
      scope: string;
    };
    return { base: manifest.scope, notFoundPage: readFileSync(join(folder, '404.html')) };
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

/** A server, not yet listening, for a built site. */
export function createSiteServer(folder: string): SiteServer {
  const { base, notFoundPage } = readSite(folder);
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
    } else if (path.startsWith(base)) {
      request.url = path.slice(base.length - 1);
      files(request, response, notFound);
    } else if (path === '/' || `${path}/` === base) {
      response.writeHead(302, { Location: base + url.slice(path.length) }).end();
    } else {
      notFound();
    }
  });
  return { server, base };
}
