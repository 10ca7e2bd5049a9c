/** The randomness that play is handed. */
export interface Chance {
  readonly id: () => string;
  readonly deal: () => number;
}
