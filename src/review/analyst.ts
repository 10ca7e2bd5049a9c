import { signal, type Signal } from '@preact/signals-core';
import { Analysis, type Note } from '../core/analysis';
import type { ReviewQuestion } from '../core/question';
import type { Reviewed } from './link';
import { throttled } from './throttled';

const SHOW_EVERY_MS = 150;
const SAVE_EVERY_MS = 1000;

export interface AnalystParts {
  /** The notes that earlier visits made on this game. */
  readonly load: () => Promise<Note[]>;
  readonly save: (notes: readonly Note[]) => Promise<void>;
  /** Resolves when the solver has finished or failed. */
  readonly ask: (question: ReviewQuestion, onNote: (note: Note) => void) => Promise<unknown>;
}

/** Fills in a game's analysis from the cache and then from the solver, and keeps what is new. */
export class Analyst {
  readonly #reviewed: Reviewed;
  /** In a new wrapper at each piece of news, since the analysis itself grows in place. */
  readonly #latest: Signal<{ readonly analysis: Analysis }>;

  constructor(reviewed: Reviewed) {
    this.#reviewed = reviewed;
    this.#latest = signal({ analysis: new Analysis(reviewed.moves) });
  }

  /** An effect that reads this runs again as the analysis grows. */
  get analysis(): Analysis {
    return this.#latest.value.analysis;
  }

  /** Resolves to whether the solver lasted to the end. */
  async run({ load, save, ask }: AnalystParts): Promise<boolean> {
    const { analysis } = this;
    const { game, deal, moves } = this.#reviewed;
    const publish = (): void => {
      this.#latest.value = { analysis };
    };
    // The question holds this very list, so a worker that starts again goes on from where the last one stopped.
    const known = await load();
    for (const note of known) analysis.add(note);
    publish();
    const lacksProof =
      game.provesPar && analysis.notes.some(({ verdict, optimal }) => verdict === 'winnable' && !optimal);
    if (analysis.progress === 1 && !lacksProof) return true;
    const publishSoon = throttled(publish, SHOW_EVERY_MS);
    const saveSoon = throttled(() => void save(analysis.notes), SAVE_EVERY_MS);
    await ask({ deal, moves, known }, (note) => {
      known.push(note);
      analysis.add(note);
      publishSoon();
      saveSoon();
    });
    void save(analysis.notes);
    publish();
    return analysis.progress === 1;
  }
}
