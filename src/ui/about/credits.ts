interface Credit {
  readonly work: string;
  readonly by: string;
  readonly licence: string;
}

export const CREDITS: readonly Credit[] = [
  { work: 'Court cards', by: 'Adrian Kennard', licence: 'CC0' },
  {
    work: 'Outfit typeface',
    by: 'The Outfit Project Authors',
    licence: 'OFL 1.1',
  },
  { work: 'Icons', by: 'Lucide', licence: 'ISC' },
  { work: 'Charts', by: 'uPlot', licence: 'MIT' },
  { work: 'Offline use', by: 'Workbox', licence: 'MIT' },
  {
    work: 'Saved games',
    by: 'idb, Valibot, Papa Parse',
    licence: 'ISC, MIT',
  },
  { work: 'Background work', by: 'Comlink', licence: 'Apache 2.0' },
  {
    work: 'Races',
    by: 'MQTT.js, noble, scure, uqr',
    licence: 'MIT',
  },
];
