import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import type { Broker } from '../../src/relay/broker-config';

async function freePort(taken?: number): Promise<number> {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port === taken ? freePort(taken) : port;
}

/** Runs Mosquitto on loopback with the config in docs/, changing its ports and leaving out what is too new for 2.0.11, which Debian has. */
export async function startMosquitto(
  port?: number,
): Promise<Broker & { port: number; pid: number; stop: () => Promise<void> }> {
  port ??= await freePort();
  const folder = mkdtempSync(join(tmpdir(), 'mosquitto-'));
  // Started as root, it becomes another user before it reads the rule and writes its database.
  chmodSync(folder, 0o777);
  copyFileSync('docs/mosquitto/spidercells.acl', join(folder, 'spidercells.acl'));
  const config = readFileSync('docs/mosquitto/mosquitto.conf', 'utf8');
  writeFileSync(
    join(folder, 'conf'),
    config
      .replace('9001', String(port))
      .replace('1883', String(await freePort(port)))
      .replace(/^global_plugin.*\n.*\n#/m, '')
      .replace(/^retain_expiry_interval.*/m, '')
      .replace('/etc/mosquitto', folder)
      .replace('/var/lib/mosquitto', folder),
  );
  const env = { PATH: `${process.env['PATH']}${delimiter}/usr/sbin` };
  const broker = spawn('mosquitto', ['-c', join(folder, 'conf')], { env });
  await new Promise<void>((resolve, reject) => {
    let log = '';
    broker.stderr.on('data', (text) => / running/.test((log = log.slice(-2000) + text)) && resolve());
    broker.on('error', () =>
      reject(new Error('Mosquitto is not installed. On Debian: apt-get install mosquitto')),
    );
    broker.on('exit', () => reject(new Error(`Mosquitto stopped:\n${log}`)));
  });
  const stop = async (): Promise<void> => {
    await once((broker.kill('SIGKILL'), broker), 'exit');
    rmSync(folder, { recursive: true });
  };
  return { url: `ws://127.0.0.1:${port}`, protocolVersion: 5, port, pid: broker.pid!, stop };
}
