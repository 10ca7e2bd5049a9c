import type { DeedAchievement } from '../achievement';

export const achievements = [
  { id: 'four-suits', icon: 'Shapes', deed: { games: ['spider-4'] } },
  { id: 'four-suits-no-undo', icon: 'Crown', deed: { games: ['spider-4'], withoutUndo: true } },
] as const satisfies readonly DeedAchievement[];
