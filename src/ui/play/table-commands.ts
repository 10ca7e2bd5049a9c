import type { Family } from '../../games/catalogue';
import { isStaked } from '../../stats/bank';
import type { CommandName } from '../board/commands';

// prettier-ignore
const USUAL: readonly CommandName[] = [
  'undo', 'redo', 'hint', 'daily', 'new-game', 'step', 'pause', 'stop', 'menu',
  'restart', 'give-up', 'solution', 'review', 'games', 'choose-deal', 'copy-link', 'calendar', 'train', 'race', 'stats',
  'sync', 'rules', 'keys', 'settings', 'install', 'setup', 'about', 'update',
];

/** The commands of a family's table. */
export function tableCommands({ games }: Family): CommandName[] {
  const commands = [...USUAL];
  if (games.some(({ rules }) => rules.hasPublishedSolutions)) commands.push('copy-moves');
  if (games.some(isStaked)) commands.push('reset-bank');
  return commands;
}
