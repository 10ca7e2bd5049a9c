import { once } from 'node:events';
import { isIPv6, type AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { parseContact } from '../core/contact';
import { orUsageError, quote, systemCode, UsageError } from './usage-error';

const SITE = fileURLToPath(new URL('../../dist', import.meta.url));

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new UsageError(`${quote(text)} is not a port. Ports are whole numbers from 0 to 65535.`);
}

function listenFailure(code: string, host: string, port: number): string {
  if (code === 'EADDRINUSE') return `Port ${port} is in use. Choose another with --port.`;
  if (code === 'EACCES') return `Port ${port} needs more rights. Choose another with --port.`;
  return `Cannot listen on the host ${quote(host)} (${code}). Give one of this computer's addresses.`;
}

/** A wildcard is no address to open, so it is shown as each address that it stands for. */
function hostsToShow(host: string): string[] {
  if (host !== '0.0.0.0' && host !== '::') return [isIPv6(host) ? `[${host}]` : host];
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family }) => family === 'IPv4')
    .map(({ address }) => address);
}

export async function serve(options: { port?: string; host: string; contact?: string }): Promise<void> {
  const port = parsePort(options.port ?? (process.env['PORT'] || '4321'));
  if (options.host === '') throw new UsageError('The host is empty. Give an address, such as 0.0.0.0.');
  const contact = orUsageError(parseContact(options.contact ?? process.env['CONTACT_URL'] ?? ''));
  // Loaded here, so that the other commands do not wait for the broker's code.
  const { createSiteServer } = await import('./site-server');
  const { server, base, stop } = await createSiteServer(SITE, contact);
  try {
    await once(server.listen(port, options.host), 'listening');
  } catch (error) {
    await stop();
    throw new UsageError(listenFailure(systemCode(error), options.host, port));
  }
  const address = server.address() as AddressInfo;
  for (const host of hostsToShow(options.host))
    console.log(`SpiderCells is at http://${host}:${address.port}${base}`);
}
