import type { DeedAchievement } from '../achievement';

export const achievements = [
  { id: 'long-chain', icon: 'Link', deed: { games: ['tripeaks'], chain: 12, wonOrNot: true } },
] as const satisfies readonly DeedAchievement[];
