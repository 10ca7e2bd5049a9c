import type { Analysis } from '../../core/analysis';
import type { ReadLink } from '../../review/link';
import { gameWords, positionWords } from '../../review/words';
import { buttonsFor, fill, find, onActions } from '../kit/elements';
import { CostsPanel } from './costs-panel';
import { branchOf, type Branch, type Cursor } from '../../review/cursor';
import { MoveList } from './move-list';

/** A longer one is only the player's own moves, not yet improved on, and too slow to list at every step. */
const LONGEST_LINE = 400;

/** All that stands beside the table: the story of the game, its moves, and the solver's. */
export class Findings {
  readonly #link: ReadLink;
  readonly #analysis: Analysis;
  readonly #costs: CostsPanel | undefined;
  readonly #moves: MoveList;
  readonly #solution: MoveList;
  #branch: Branch | undefined;

  constructor(link: ReadLink, analysis: Analysis, goTo: (made: number, branch?: Branch) => void) {
    this.#link = link;
    this.#analysis = analysis;
    this.#costs = link.game.provesPar && new CostsPanel(link, goTo);
    this.#moves = new MoveList('moves', goTo);
    this.#solution = new MoveList('solution', (made) => {
      goTo(made, this.#branch);
    });
    this.#moves.show(link.line);
    onActions({
      'turning-point': () => {
        goTo(analysis.lastWinnable);
      },
    });
  }

  showAnalysis(): void {
    const analysis = this.#analysis;
    const { game, line } = this.#link;
    const { progress, lastWinnable, losingMove, moves } = analysis;
    const isWon = game.rules.isWon(line.positions.at(-1) ?? []);
    find('#analysing', HTMLElement).hidden = progress === 1;
    find('progress', HTMLProgressElement).value = progress;
    fill(document, {
      progress: `Analysing, ${Math.floor(progress * 100)}%`,
      story: gameWords(analysis, isWon),
    });
    const hasTurningPoint =
      losingMove !== undefined || (progress === 1 && lastWinnable >= 0 && lastWinnable < moves.length);
    for (const button of buttonsFor('turning-point')) button.hidden = !hasTurningPoint;
    this.#costs?.show(analysis);
    this.#moves.items.forEach((item, move) => {
      const cost = game.provesPar ? analysis.costOf(move) : undefined;
      const label = move === losingMove ? 'lost' : typeof cost === 'number' && cost > 0 ? `+${cost}` : '';
      if (cost !== undefined && item.dataset['cost'] !== String(cost)) item.dataset['cost'] = String(cost);
      item.classList.toggle('losing', move === losingMove);
      item.classList.toggle('hopeless', move >= analysis.firstLost);
      if (label) fill(item, { cost: label });
    });
  }

  showCursor({ made, inGame, branch }: Cursor): void {
    const isShort = this.#analysis.movesLeft(inGame) <= LONGEST_LINE;
    const tokens = branch?.tokens ?? (isShort ? this.#analysis.lineFrom(inGame) : []);
    if (this.#branch?.from !== inGame || this.#branch.tokens.join() !== tokens.join()) {
      this.#branch = branchOf(this.#link, inGame, tokens);
      this.#solution.show(this.#branch, inGame);
    }
    const isWon = this.#link.game.rules.isWon(this.#link.line.positions[inGame] ?? []);
    const whyNone = isWon ? 'The game is won.' : positionWords(this.#analysis, inGame);
    fill(document, { 'no-solution': tokens.length > 0 ? '' : whyNone });
    this.#moves.mark(inGame, !branch);
    this.#solution.mark(made, branch !== undefined);
    this.#costs?.mark(inGame);
  }
}
