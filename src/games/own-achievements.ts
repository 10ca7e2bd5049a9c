import { achievements as fortyThieves } from './forty-thieves/achievements';
import { achievements as freeCell } from './freecell/achievements';
import { achievements as golf } from './golf/achievements';
import { achievements as klondike } from './klondike/achievements';
import { achievements as pyramid } from './pyramid/achievements';
import { achievements as spider } from './spider/achievements';
import { achievements as spiderCells } from './spidercells/achievements';
import { achievements as triPeaks } from './tripeaks/achievements';

/** Those that the families declare. */
export const OWN_ACHIEVEMENTS = [
  ...klondike,
  ...triPeaks,
  ...pyramid,
  ...golf,
  ...freeCell,
  ...fortyThieves,
  ...spiderCells,
  ...spider,
] as const;
