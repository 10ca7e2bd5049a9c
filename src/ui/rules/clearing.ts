import type { ClearingGame } from '../../games/declaration';
import type { Telling } from './telling';

/** The rules of a game whose moves only take cards off the table. */
export const clearing: Telling<ClearingGame> = (words, { declared: { clears, piles, stock } }) => {
  const { clearing: own, turning } = words;
  const isPairs = clears.by === 'pairs';
  const taking = [
    own.free(),
    piles.faceDown && words.turnsOver(),
    own[clears.by].text(),
    !isPairs && (clears.kingMeetsAce ? own.wraps() : own.noWrap()),
  ];
  const drawing = stock?.feeds === 'waste' && [
    stock.showsTop ? own.showsTop() : own.draw(),
    stock.passes ? turning.passes({ count: stock.passes }) : turning.anyPasses(),
  ];
  return [
    {
      heading: own[clears.by].title(),
      sentences: taking,
      picture: isPairs ? 'pair' : piles.spots ? 'peak' : 'chain',
    },
    ...(drawing ? [{ heading: turning.title(), sentences: drawing }] : []),
    { heading: words.winning(), sentences: [words.goal.cleared()] },
  ];
};
