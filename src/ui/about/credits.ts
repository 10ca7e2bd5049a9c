import type { t } from '../../i18n/t';

interface Credit {
  readonly work: keyof typeof t.about.work;
  readonly by: string;
  readonly licence: string;
}

export const CREDITS: readonly Credit[] = [
  { work: 'courts', by: 'Adrian Kennard', licence: 'CC0' },
  { work: 'typeface', by: 'The Outfit Project Authors', licence: 'OFL 1.1' },
  { work: 'icons', by: 'Lucide', licence: 'ISC' },
  { work: 'charts', by: 'uPlot', licence: 'MIT' },
  { work: 'rating', by: 'glicko2-lite, after Mark Glickman', licence: 'MIT' },
  { work: 'offline', by: 'Workbox', licence: 'MIT' },
  { work: 'saving', by: 'idb, Valibot, Papa Parse', licence: 'ISC, MIT' },
  { work: 'background', by: 'Comlink', licence: 'Apache 2.0' },
  { work: 'screens', by: 'Preact Signals, messageformat, @exodus/bytes', licence: 'MIT' },
  { work: 'packing', by: 'fflate', licence: 'MIT' },
  { work: 'races', by: 'MQTT.js, noble, scure, uqr', licence: 'MIT' },
];
