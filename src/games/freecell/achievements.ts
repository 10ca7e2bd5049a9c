import type { DeedAchievement } from '../achievement';

export const achievements = [
  { id: 'deal-617', icon: 'KeyRound', deed: { games: ['freecell'], deal: 617 } },
] as const satisfies readonly DeedAchievement[];
