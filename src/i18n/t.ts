/** Every message, as a function of its values: `t.board.youWon({ moves: 50 })`. They are written in `en.yaml`. */
export * as t from './compiled/en';
