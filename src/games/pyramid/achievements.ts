import type { DeedAchievement } from '../achievement';

export const achievements = [
  { id: 'pharaoh', icon: 'Pyramid', deed: { games: ['pyramid'], withoutUndo: true } },
] as const satisfies readonly DeedAchievement[];
