import type { DeedAchievement } from '../achievement';

export const achievements = [
  { id: 'cards-to-spare', icon: 'LandPlot', deed: { games: ['golf'], mostPoints: -3 } },
] as const satisfies readonly DeedAchievement[];
