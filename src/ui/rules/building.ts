import type { BuildingGame } from '../../games/declaration';
import { orderOf } from '../../games/parts/piles';
import type { Passage, Telling } from './telling';

/* The rules of a game in which cards are carried from place to place. */

const BUILD_PICTURES = { alternating: 'build', 'any-suit': 'buildAnySuit', 'in-suit': false } as const;

export const building: Telling<BuildingGame> = (
  { build, acesAreLow, turnsOver },
  { declared: { piles } },
) => [
  {
    heading: build[piles.build].title(),
    sentences: [build[piles.build].text(), acesAreLow(), piles.faceDown && turnsOver()],
    picture: piles.faceDown && piles.build === 'alternating' ? 'buildHidden' : BUILD_PICTURES[piles.build],
  },
];

export const lifting: Telling<BuildingGame> = ({ lift, empty, cells }, { rules, declared }) => {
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

export const winning: Telling<BuildingGame> = (
  { winning: title, goal },
  { rules, declared: { foundations } },
) => {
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

export const autoplay: Telling<BuildingGame> = (words, { rules, declared, family }) => {
  const skipsWaste = family.games.some(
    ({ declared: { stock } }) => stock?.feeds === 'waste' && stock.cards > 1,
  );
  const which = declared.piles.build === 'alternating' ? words.autoplayWhich() : words.autoplayInSuit();
  const sentences = [which, skipsWaste && words.autoplayWaste(), words.autoplayHow()];
  return rules.playsHome ? [{ heading: words.autoplay(), sentences }] : [];
};
