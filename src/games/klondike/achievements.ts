import type { DeedAchievement } from '../achievement';

export const achievements = [
  {
    id: 'in-profit',
    icon: 'Coins',
    deed: { games: ['klondike-1-vegas', 'klondike-3-vegas'], leastPoints: 1, wonOrNot: true },
  },
  { id: 'draw-three', icon: 'Layers', deed: { games: ['klondike-3'], withoutUndo: true } },
] as const satisfies readonly DeedAchievement[];
