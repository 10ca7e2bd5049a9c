import { cardsIn, type Position } from '../../core/position';
import type { Move } from '../../core/rules';
import { isOn } from '../../table/look';
import type { Cue } from './senses';

/** A sound and a vibration, for a player who has asked for them. Nobody else fetches their code. */
export function cue(name: Cue): void {
  if (!isOn('sounds') && !isOn('haptics')) return;
  import('./senses').then(
    ({ sound, vibrate }) => {
      if (isOn('sounds')) sound(name);
      if (isOn('haptics')) vibrate(name);
    },
    () => undefined,
  );
}

export function cueFor(before: Position, move: Move, after: Position): Cue {
  if (cardsIn(after, 'foundation').length > cardsIn(before, 'foundation').length) return 'home';
  return move.kind === 'stock' ? 'deal' : 'move';
}
