import type { DeedAchievement } from '../achievement';

export const achievements = [
  { id: 'expert', icon: 'Brain', deed: { games: ['spidercells'], level: 'expert' } },
  { id: 'perfect', icon: 'Gem', isPraised: true, deed: { games: ['spidercells'], mostOverPar: 0 } },
] as const satisfies readonly DeedAchievement[];
