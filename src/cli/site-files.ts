import { readFileSync, realpathSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join, sep } from 'node:path';
import sirv from 'sirv';

/** Answers with the file at a path under the site's base, or else with the 404 page. */
export type SendFile = (request: IncomingMessage, response: ServerResponse, path?: string) => void;

/** Every name that a build makes. It has no escapes, no empty or hidden parts, and so no way up. */
const PLAIN_PATH = /^\/([\w-][\w.-]*(\/|$))*$/;

function staysInside(folder: string, path: string): boolean {
  try {
    // A symbolic link could lead out.
    return (realpathSync.native(join(folder, path)) + sep).startsWith(realpathSync.native(folder) + sep);
  } catch {
    return false;
  }
}

/** Only files with a hash in their name may be kept without asking again. */
function setHeaders(response: ServerResponse, path: string): void {
  if (path.startsWith('/_astro/')) response.setHeader('Cache-Control', 'max-age=31536000, immutable');
}

export function siteFiles(folder: string): SendFile {
  const notFoundPage = readFileSync(join(folder, '404.html'));
  // `dev` looks at the disk on each request, so a rebuild needs no restart.
  const files = sirv(folder, { dev: true, etag: true, setHeaders });
  return (request, response, path = '') => {
    const notFound = (): void => {
      response.writeHead(404, { 'Content-Type': 'text/html; charset=utf-8' }).end(notFoundPage);
    };
    request.url = path;
    // No file is large enough to want in parts, and a part cannot be compressed.
    delete request.headers.range;
    if (PLAIN_PATH.test(path) && staysInside(folder, path)) files(request, response, notFound);
    else notFound();
  };
}
