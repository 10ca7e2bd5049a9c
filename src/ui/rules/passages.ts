import { dealPosition } from '../../core/deal';
import { cardsIn, faceUpCount, placesOf } from '../../core/position';
import type { Family, Game } from '../../games/catalogue';
import type { BuildingGame, Declaration } from '../../games/declaration';
import { orderOf } from '../../games/parts/piles';
import { variantOf } from '../../i18n/games';
import type { Words } from '../../i18n/t';

/* The rules of a game in words, put together from the parts that it is declared with. */

/** The piles of each picture, as `drawIllustration` reads them. */
export const PICTURES = {
  build: 'KD 8S | 3C 7H | > | KD 8S 7H | 3C',
  buildHidden: '# 9D | # # 8S 7H | > | # 9D 8S 7H | # QC',
  buildAnySuit: '# # 9S | # # 8H | > | # # ~9S 8H | # QS',
  run: 'QH | 4D JS TD 9C 8H | > | QH JS TD 9C 8H | 4D',
  runByRoom: 'QH | 4D JS TD 9C | > | QH JS TD 9C | 4D',
  runInSuit: '# 8S 7S 6S 5S | | # ~8S ~7S 6H 5H',
  cell: ' | 6H 5S KC | > | KC | 6H 5S',
  sorted: 'KS QH JC TD | 9H 8S 7D | | 5C 4H 3S 2D AC | JD TS',
  home: 'AH | 9S 2H | > | 2H | 9S',
  fullRun: 'KS QS JS TS 9S 8S 7S | 6S 5S 4S 3S 2S AS | > | KS',
};

/** A paragraph. A sentence keeps its place whether or not a game has it, so that a family's games can be compared. */
export interface Passage {
  readonly heading?: string;
  readonly sentences: readonly (string | false | undefined)[];
  readonly isList?: true;
  readonly picture?: keyof typeof PICTURES | false;
}

const BUILD_PICTURES = { alternating: 'build', 'any-suit': 'buildAnySuit', 'in-suit': false } as const;

type Telling<Declared = Declaration> = (
  words: Words['rules'],
  game: Game & { declared: Declared },
) => Passage[];

const ifBuilding =
  (tell: Telling<BuildingGame>): Telling =>
  (words, game) =>
    game.declared.clears ? [] : tell(words, { ...game, declared: game.declared });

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
  const sentences = [
    dealt[shown]({ cards: cardsIn(start, 'pile').length, piles: piles.length, faceDown }),
    most > least + 1 && dealt.uneven({ least, most }),
    counted(cardsIn(start, 'stock').length, dealt.toStock),
    counted(cardsIn(start, 'cell').length, dealt.toCells),
    faceDown === 0 && !declared.stock && dealt.nothingHidden(),
    counted(placesOf(start, 'cell').length, dealt.cells),
    rules.playsHome && counted(placesOf(start, 'foundation').length, dealt.foundations),
    !declared.foundations && dealt.staysOnTable(),
    rules.isDealtAsFreeCell && dealt.microsoft(),
  ];
  return [{ heading: heading(), sentences }];
};

const building: Telling<BuildingGame> = ({ build, acesAreLow, turnsOver }, { declared: { piles } }) => [
  {
    heading: build[piles.build].title(),
    sentences: [build[piles.build].text(), acesAreLow(), piles.faceDown && turnsOver()],
    picture: piles.faceDown && piles.build === 'alternating' ? 'buildHidden' : BUILD_PICTURES[piles.build],
  },
];

const lifting: Telling<BuildingGame> = ({ lift, empty, cells }, { rules, declared }) => {
  const { piles } = declared;
  const isByRoom = piles.lift === 'run-by-room';
  const isFree = piles.lift === 'run' && Boolean(declared.cells);
  const runs: Passage = {
    heading: lift.title[rules.buildsOutOfOrder ? 'one-suit' : piles.lift](),
    sentences: [
      lift[orderOf(piles)](),
      lift[piles.lift](),
      isFree && lift.needsNoCells(),
      isByRoom && lift.room(),
      isByRoom && piles.empty === 'any' && lift.doubles(),
      rules.buildsOutOfOrder && lift.greyed(),
      !declared.cells && empty[piles.empty](),
    ],
    picture: rules.buildsOutOfOrder
      ? 'runInSuit'
      : piles.build === 'alternating' && (isByRoom ? 'runByRoom' : isFree && 'run'),
  };
  if (!declared.cells) return [runs];
  const gaps = isFree && piles.empty === 'any' ? cells.pileIsBetter() : empty[piles.empty]();
  return [
    runs,
    {
      heading: cells.title(),
      sentences: [cells.text(), gaps],
      picture: piles.build === 'alternating' && 'cell',
    },
  ];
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
      turning.stuck(),
    ];
    return [{ heading: turning.title(), sentences }];
  }
  const start = dealPosition(rules, 1);
  const [cards, piles] = [cardsIn(start, 'stock').length, placesOf(start, 'pile').length];
  const sentences = [
    dealing.text(),
    cards > piles && dealing.times({ count: Math.ceil(cards / piles) }),
    cards % piles > 0 && dealing.short({ count: cards % piles }),
    own.needsFullPiles && dealing.needsFullPiles({ piles }),
  ];
  return [{ heading: dealing.title(), sentences }];
};

const winning: Telling<BuildingGame> = ({ winning: title, goal }, { rules, declared: { foundations } }) => {
  const heading = title();
  if (!foundations)
    return [{ heading, sentences: [goal.sorted()], picture: 'sorted' }, { sentences: [goal.toSort()] }];
  if (foundations.take === 'runs')
    return [
      {
        heading,
        sentences: [goal.runLeaves(), goal.allRuns({ count: 4 * rules.decks })],
        picture: 'fullRun',
      },
    ];
  const sentences = [goal.inOrder(), foundations.giveBack ? goal.givesBack() : goal.keeps(), goal.allHome()];
  return [{ heading, sentences, picture: 'home' }];
};

const scoring: Telling = ({ score, points: list }, { rules, provesPar, declared }) => {
  const { points } = declared;
  const sentences = [
    score.moves(),
    declared.stock && score[declared.stock.feeds](),
    rules.playsHome && score.home(),
    provesPar && score.provedPar(),
    (points?.for === 'runs' || points?.for === 'plays') && score[points.for](),
  ];
  if (points?.for !== 'plays') return [{ sentences }];
  const recycle = list.recycle({ fine: points.fine, free: points.freeRecycles });
  return [{ sentences }, { sentences: [list.table(), list.home(), recycle], isList: true }];
};

const autoplay: Telling<BuildingGame> = (words, { rules, declared, family }) => {
  const skipsWaste = family.games.some(
    ({ declared: { stock } }) => stock?.feeds === 'waste' && stock.cards > 1,
  );
  const which = declared.piles.build === 'alternating' ? words.autoplayWhich() : words.autoplayInSuit();
  const sentences = [which, skipsWaste && words.autoplayWaste(), words.autoplayHow()];
  return rules.playsHome ? [{ heading: words.autoplay(), sentences }] : [];
};

/** A sentence that holds for only some of the family's games is said of each by name. */
export function passagesOf(t: Words, { games }: Family): Passage[] {
  return [
    table,
    ifBuilding(building),
    ifBuilding(lifting),
    stock,
    ifBuilding(winning),
    scoring,
    ifBuilding(autoplay),
  ].flatMap((tell) => {
    const told = games.map((game) => tell(t.rules, game));
    return (told[0] ?? []).map((passage, at) => ({
      ...passage,
      sentences: passage.sentences.flatMap((first, place) => {
        const own = games.map((game, index) => ({ game, sentence: told[index]?.[at]?.sentences[place] }));
        if (own.every(({ sentence }) => sentence === first)) return first || [];
        return own.flatMap(({ game, sentence }) =>
          sentence ? t.rules.onlyIn({ variant: variantOf(t, game.options), sentence }) : [],
        );
      }),
    }));
  });
}
