import type { BuildingGame } from '../../games/declaration';
import { orderOf } from '../../games/parts/piles';
import type { Passage, Telling } from './telling';

/* The rules of a game in which cards are carried from place to place. */

const BUILD_PICTURES = {
  alternating: 'build',
  'any-suit': 'buildAnySuit',
  'in-suit': 'buildInSuit',
} as const;

export const building: Telling<BuildingGame> = (
  { build, acesAreLow, kingOnAce, turnsOver },
  { declared: { piles } },
) => [
  {
    heading: build[piles.build].title(),
    sentences: [
      build[piles.build].text(),
      piles.wraps ? kingOnAce() : acesAreLow(),
      piles.faceDown && turnsOver(),
    ],
    picture: piles.faceDown && piles.build === 'alternating' ? 'buildHidden' : BUILD_PICTURES[piles.build],
  },
];

function liftPicture({ piles: { build, lift }, cells }: BuildingGame): NonNullable<Passage['picture']> {
  if (lift === 'any-group') return build === 'alternating' ? 'group' : 'groupInSuit';
  if (build !== 'alternating') return build === 'any-suit' && 'runInSuit';
  return lift === 'run-by-room' ? 'runByRoom' : Boolean(cells) && 'run';
}

export const lifting: Telling<BuildingGame> = (
  { lift, empty, emptyForGroup, cells, reserve },
  { rules, declared },
) => {
  const { piles } = declared;
  const isByRoom = piles.lift === 'run-by-room';
  const isFree = piles.lift === 'run' && Boolean(declared.cells);
  const runs: Passage = {
    heading: lift.title[rules.buildsOutOfOrder ? 'one-suit' : piles.lift](),
    sentences: [
      lift[orderOf(piles)](),
      lift[piles.lift](),
      isFree && lift.needsNoCells(),
      isByRoom && (declared.cells ? lift.room() : lift.roomForOne()),
      isByRoom && piles.empty === 'any' && lift.doubles(),
      rules.buildsOutOfOrder && lift.greyed(),
      !declared.cells && !declared.reserve && (rules.liftsAnyGroup ? emptyForGroup : empty)[piles.empty](),
    ],
    picture: liftPicture(declared),
  };
  if (declared.reserve)
    return [runs, { heading: reserve.title(), sentences: [reserve.text(), empty[piles.empty]()] }];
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

export const winning: Telling<BuildingGame> = (
  { winning: title, goal },
  { rules, declared: { foundations } },
) => {
  const heading = title();
  if (!foundations)
    return [{ heading, sentences: [goal.sorted()], picture: 'sorted' }, { sentences: [goal.ticked()] }];
  if (foundations.take === 'runs')
    return [
      {
        heading,
        sentences: [goal.runLeaves(), goal.allRuns({ count: 4 * rules.decks })],
        picture: 'fullRun',
      },
    ];
  const { startsWithDealtCard, giveBack } = foundations;
  const sentences = [
    startsWithDealtCard ? goal.fromFirstRank() : goal.inOrder(),
    giveBack ? goal.givesBack() : goal.keeps(),
    goal.allHome(),
  ];
  return [{ heading, sentences, picture: startsWithDealtCard ? 'homeRound' : 'home' }];
};

export const autoplay: Telling<BuildingGame> = (words, { rules, declared: { piles, stock } }) => {
  const isUsual = piles.build === 'alternating' && !piles.wraps && !rules.liftsAnyGroup;
  const sentences = [
    isUsual ? words.autoplayWhich() : words.autoplaySpent(),
    stock?.feeds === 'waste' && stock.cards > 1 && words.autoplayWaste(),
    words.autoplayHow(),
  ];
  return rules.playsHome ? [{ heading: words.autoplay(), sentences }] : [];
};
