import { dealPosition } from '../../core/deal';
import { rowsOf } from '../../core/clearing';
import { cardsIn, faceUpCount, placesOf } from '../../core/position';
import type { Family, Game } from '../../games/catalogue';
import type { Points } from '../../games/declaration';
import { plainOf } from '../../games/family';
import { variantOf } from '../../i18n/games';
import type { Words } from '../../i18n/t';
import { autoplay, building, lifting, winning } from './building';
import { clearing } from './clearing';
import type { Passage, Telling } from './telling';

/* The rules of a game in words, put together from the parts that it is declared with. */

const table: Telling = ({ table: heading, dealt }, { rules, declared }) => {
  const start = dealPosition(rules, 1);
  const piles = placesOf(start, 'pile');
  const sizes = piles.map(({ cards }) => cards.length);
  const [least, most] = [Math.min(...sizes), Math.max(...sizes)];
  const faceDown = piles.reduce((sum, pile) => sum + pile.faceDown, 0);
  const shown =
    faceDown === 0 ? 'faceUp' : piles.every((pile) => faceUpCount(pile) === 1) ? 'topsUp' : 'someDown';
  const counted = (count: number, sentence: (values: { count: number }) => string): string | false =>
    count > 0 && sentence({ count });
  const [counts, rows] = [{ cards: cardsIn(start, 'pile').length, faceDown }, rowsOf(start)?.length];
  const sentences = [
    rows
      ? dealt[faceDown === 0 ? 'rowsFaceUp' : 'rowsSomeDown']({ ...counts, rows })
      : dealt[shown]({ ...counts, piles: piles.length }),
    most > least + 1 && dealt.uneven({ least, most }),
    cardsIn(start, 'waste').length > 0 && dealt.toWaste(),
    counted(cardsIn(start, 'reserve').length, dealt.toReserve),
    cardsIn(start, 'foundation').length > 0 && dealt.toFoundation(),
    counted(cardsIn(start, 'stock').length, dealt.toStock),
    counted(cardsIn(start, 'cell').length, dealt.toCells),
    start.every((place) => place.faceDown === 0) && dealt.nothingHidden(),
    counted(placesOf(start, 'cell').length, dealt.cells),
    rules.playsHome && counted(placesOf(start, 'foundation').length, dealt.foundations),
    !declared.foundations && !declared.clears && dealt.staysOnTable(),
    rules.isDealtAsFreeCell && dealt.microsoft(),
  ];
  return [{ heading: heading(), sentences }];
};

const stock: Telling = ({ dealing, turning }, { rules, declared: { stock: own } }) => {
  if (!own) return [];
  if (own.feeds === 'waste') {
    const passes = own.passes ? turning.passes({ count: own.passes }) : turning.anyPasses();
    const sentences = [
      turning.text(),
      turning.atATime({ count: own.cards }),
      turning.playTop(),
      passes,
      own.passes !== 1 && turning.stuck(),
    ];
    return [{ heading: turning.title(), sentences }];
  }
  const start = dealPosition(rules, 1);
  const [cards, piles] = [cardsIn(start, 'stock').length, placesOf(start, 'pile').length];
  const sentences = [
    cards < piles ? dealing.once({ count: cards }) : dealing.text(),
    cards > piles && dealing.times({ count: Math.ceil(cards / piles) }),
    cards > piles && cards % piles > 0 && dealing.short({ count: cards % piles }),
    own.needsFullPiles && dealing.needsFullPiles({ piles }),
  ];
  return [{ heading: dealing.title(), sentences }];
};

function pointsWords(score: Words['rules']['score'], points: Points): string {
  switch (points.for) {
    case 'removals':
      return score.removals({ ...points, bonuses: points.rows.join(', ') });
    case 'chains':
      return score.chains({ ...points, bonuses: points.peaks.join(', ') });
    case 'stake':
      return score.stake(points);
    default:
      return score[points.for]();
  }
}

const scoring: Telling = ({ score, points: list }, { rules, provesPar, declared }) => {
  const { points } = declared;
  if (points && rules.leadsWithPoints) return [{ sentences: [pointsWords(score, points), score.movesToo()] }];
  const sentences = [
    score.moves(),
    declared.stock && score[declared.stock.feeds](),
    rules.playsHome && score.home(),
    provesPar && score.provedPar(),
    points && pointsWords(score, points),
  ];
  if (points?.for !== 'plays') return [{ sentences }];
  const recycle = list.recycle({ fine: points.fine, free: points.freeRecycles });
  return [{ sentences }, { sentences: [list.table(), list.home(), recycle], isList: true }];
};

const whole: Telling = (words, game) => {
  const { declared } = game;
  return declared.clears
    ? [table, clearing, scoring].flatMap((tell) => tell(words, { ...game, declared }))
    : [table, building, lifting, stock, winning, scoring, autoplay].flatMap((tell) =>
        tell(words, { ...game, declared }),
      );
};

/** A sentence that holds for only some of the games is said of each by name. */
function together(t: Words, games: readonly Game[], tell: Telling): Passage[] {
  const told = games.map((game) => tell(t.rules, game));
  return (told[0] ?? []).map((passage, at) => ({
    ...passage,
    sentences: passage.sentences.flatMap((first, place) => {
      const own = games.map((game, index) => ({ game, sentence: told[index]?.[at]?.sentences[place] }));
      if (own.every(({ sentence }) => sentence === first)) return first || [];
      return own.flatMap(({ game, sentence }) =>
        sentence ? t.rules.onlyIn({ variant: variantOf(t, plainOf(game).options), sentence }) : [],
      );
    }),
  }));
}

const differences: Telling = (words, game) => {
  const known = whole(words, plainOf(game)).flatMap(({ sentences }) => sentences);
  return whole(words, game).map(({ sentences }) => ({
    sentences: sentences.map((sentence) => !known.includes(sentence) && sentence),
  }));
};

/** A variant of the other games, such as Vegas, follows them under its own name, with only what sets it apart. */
export function passagesOf(t: Words, { games }: Family): Passage[] {
  const variants = games.filter((game) => plainOf(game) !== game && games.includes(plainOf(game)));
  const nameOf = (game: Game): string =>
    variantOf(
      t,
      Object.fromEntries(
        Object.entries(game.options).filter(([option]) => !(option in plainOf(game).options)),
      ),
    );
  const apart = [...new Set(variants.map(nameOf))].flatMap((heading) => [
    { heading, sentences: [t.rules.variant()] },
    ...together(
      t,
      variants.filter((game) => nameOf(game) === heading),
      differences,
    ).filter(({ sentences }) => sentences.length > 0),
  ]);
  return [
    ...together(
      t,
      games.filter((game) => !variants.includes(game)),
      whole,
    ),
    ...apart,
  ];
}
