import type { DeedAchievement } from '../achievement';

export const achievements = [
  { id: 'open-sesame', icon: 'Castle', deed: { games: ['forty-thieves'] } },
] as const satisfies readonly DeedAchievement[];
