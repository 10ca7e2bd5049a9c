import type library from 'mqtt';

/*
 * What `#mqtt` is in the built site. The library is a twentieth of the offline copy, and a worker cannot share
 * a page's modules, so the race page and the pairing worker load it as one plain script.
 */

const ADDRESS = `${import.meta.env.BASE_URL}vendor/mqtt.js`;

const scope = globalThis as { mqtt?: typeof library; importScripts?: (address: string) => void };

scope.importScripts?.(ADDRESS);

/** A page must wait for this before it connects. */
export async function loadMqtt(): Promise<void> {
  if (scope.mqtt) return;
  await new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement('script'), { src: ADDRESS, onload, onerror }));
  });
}

export default {
  get connect(): typeof library.connect | undefined {
    return scope.mqtt?.connect;
  },
};
