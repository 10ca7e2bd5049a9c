import type { CommandName } from '../board/commands';

// prettier-ignore
export const TABLE_COMMANDS: readonly CommandName[] = [
  'undo', 'redo', 'hint', 'daily', 'new-game', 'step', 'pause', 'stop', 'menu',
  'restart', 'give-up', 'solution', 'review', 'games', 'choose-deal', 'copy-link', 'calendar', 'train', 'race', 'stats',
  'sync', 'rules', 'keys', 'looks', 'settings', 'install', 'setup', 'about', 'update', 'copy-moves', 'reset-bank',
];
