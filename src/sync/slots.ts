import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';

/* Each device has its own few topics on the broker. A topic's id is the device's, with the slot as its last byte. */

export const MOST_DEVICES = 8;

export const HEAD = 0;
/** Letters lie in the slots from 1 to this. */
export const LETTERS = 16;
/** What goes to this one is not retained. */
export const LIVE = 255;

export const newDeviceId = (): string => `${bytesToHex(randomBytes(7))}00`;

export const topicId = (device: string, slot: number): string =>
  device.slice(0, -2) + slot.toString(16).padStart(2, '0');

export const deviceOf = (topic: string): string => topicId(topic, HEAD);

export const slotOf = (topic: string): number => parseInt(topic.slice(-2), 16);
