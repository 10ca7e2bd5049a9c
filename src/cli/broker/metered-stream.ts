import { Duplex } from 'node:stream';
import type { WebSocket } from 'ws';
import type { Limits } from './limits';

const PUBACK = 4;

/** A busy room sends each client many packets, and each is acknowledged. */
const ACKNOWLEDGEMENT_COST = 0.02;

/** Reads only the packets' headers, because a packet may span frames and aedes would gather one of any size. */
function packetMeter({ packetBytes, packetsPerSecond, burstPackets }: Limits): (bytes: Buffer) => boolean {
  let allowance = burstPackets;
  let toppedUpAt = performance.now();
  let header: number[] = [];
  let bodyLeft = 0;
  return (bytes) => {
    const now = performance.now();
    allowance = Math.min(burstPackets, allowance + ((now - toppedUpAt) / 1000) * packetsPerSecond);
    toppedUpAt = now;
    let at = bodyLeft;
    while (at < bytes.length) {
      const byte = bytes.readUInt8(at++);
      header.push(byte);
      if (header.length > 4) return false;
      if (header.length === 1 || byte >= 128) continue;
      const [type = 0, ...digits] = header;
      const length = digits.reduceRight((sum, digit) => sum * 128 + (digit & 127), 0);
      allowance -= type >> 4 === PUBACK && length === 2 ? ACKNOWLEDGEMENT_COST : 1;
      if (length > packetBytes || allowance < 0) return false;
      header = [];
      at += length;
    }
    bodyLeft = at - bytes.length;
    return true;
  };
}

/**
 * A WebSocket as the stream that aedes wants, which ends when its client breaks a limit. It never asks the
 * broker to wait, so one that stops reading cannot hold up the others.
 */
export function meteredStream(socket: WebSocket, limits: Limits): Duplex {
  const isAllowed = packetMeter(limits);
  const stream = new Duplex({
    read: (): void => undefined,
    writev(chunks: { chunk: Buffer }[], done): void {
      if (socket.bufferedAmount > limits.backlogBytes) socket.terminate();
      else socket.send(Buffer.concat(chunks.map(({ chunk }) => chunk)));
      done();
    },
    destroy(error, done): void {
      socket.terminate();
      done(error);
    },
  });
  const silence = setTimeout(() => stream.destroy(), limits.silenceMs);
  stream.once('close', clearTimeout.bind(null, silence));
  socket.on('message', (bytes: Buffer) => {
    silence.refresh();
    if (isAllowed(bytes)) stream.push(bytes);
    else stream.destroy();
  });
  socket.on('error', () => stream.destroy());
  socket.on('close', () => stream.destroy());
  return stream;
}
