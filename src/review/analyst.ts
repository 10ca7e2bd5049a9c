import { Analysis, type Note } from '../core/analysis';
import type { Reviewed } from './link';
import type { ReviewQuestion } from '../core/question';
import type { ReviewStore } from '../storage/review-store';
import { SolverClient } from '../hints/solver-client';
import { onHiddenChange } from '../ui/shell/page-life';
import { throttled } from './throttled';

const SHOW_EVERY_MS = 150;
const SAVE_EVERY_MS = 1000;

/** Fills in a game's analysis from the cache and then from the solver's worker, and keeps what is new. */
export class Analyst {
  readonly analysis: Analysis;
  readonly #reviewed: Reviewed;
  readonly #store: ReviewStore;

  constructor(reviewed: Reviewed, store: ReviewStore) {
    this.analysis = new Analysis(reviewed.moves);
    this.#reviewed = reviewed;
    this.#store = store;
  }

  /** Resolves to whether the solver lasted to the end. */
  async run(onNews: () => void): Promise<boolean> {
    const { analysis } = this;
    const { game, deal, moves } = this.#reviewed;
    // The question holds this very list, so a worker that starts again goes on from where the last one stopped.
    const known = await this.#store.get(this.#reviewed);
    for (const note of known) analysis.add(note);
    onNews();
    const lacksProof =
      game.provesPar && analysis.notes.some(({ verdict, optimal }) => verdict === 'winnable' && !optimal);
    if (analysis.progress === 1 && !lacksProof) return true;
    const solver = new SolverClient<ReviewQuestion, Note>(game.id);
    const save = (): Promise<void> => this.#store.put(this.#reviewed, analysis.notes, Date.now());
    const [showSoon, saveSoon] = [
      throttled(onNews, SHOW_EVERY_MS),
      throttled(() => void save(), SAVE_EVERY_MS),
    ];
    onHiddenChange(solver.pause.bind(solver));
    solver.pause(document.hidden);
    await solver.ask({
      purpose: 'review',
      question: { deal, moves, known },
      onProgress: (note) => {
        known.push(note);
        analysis.add(note);
        showSoon();
        saveSoon();
      },
    });
    solver.pause(true);
    void save();
    onNews();
    return analysis.progress === 1;
  }
}
