import { createPrivateKey, createPublicKey, sign, verify } from 'node:crypto';

/* The same signatures as those of `@noble/curves/ed25519.js`, from Node, for tests of rooms that make hundreds. */

const derOf = (prefix, bytes) => Buffer.concat([Buffer.from(prefix, 'hex'), bytes]);

const privateKeyOf = (secret) =>
  createPrivateKey({ key: derOf('302e020100300506032b657004220420', secret), format: 'der', type: 'pkcs8' });

const publicKeyOf = (bytes) =>
  createPublicKey({ key: derOf('302a300506032b6570032100', bytes), format: 'der', type: 'spki' });

export const ed25519 = {
  getPublicKey: (secret) =>
    new Uint8Array(
      createPublicKey(privateKeyOf(secret)).export({ format: 'der', type: 'spki' }).subarray(-32),
    ),
  sign: (message, secret) => new Uint8Array(sign(null, message, privateKeyOf(secret))),
  verify: (signature, message, publicKey) => verify(null, message, publicKeyOf(publicKey), signature),
};
