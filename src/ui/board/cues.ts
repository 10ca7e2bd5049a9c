import { landmarkOf } from '../../core/clearing';
import { cardsIn, type Place, type Position } from '../../core/position';
import type { Rules } from '../../core/rules';
import type { Change } from '../../play/state';
import { isOn } from '../../table/look';
import type { Cue } from './sounds';

/** Milliseconds on and off. */
const PULSES: Partial<Record<Cue, number[]>> = {
  home: [18],
  landmark: [18, 50, 18],
  refusal: [25, 60, 25],
  win: [30, 70, 30, 70, 90],
};
const USUAL_PULSE = [10];

/** A running audio context keeps the speaker awake. */
const SLEEP_AFTER_MS = 15_000;

let audio: AudioContext | undefined;
let sleep: ReturnType<typeof setTimeout> | undefined;

function sound(cue: Cue, chain: number): void {
  if (!('AudioContext' in globalThis)) return;
  const context = (audio ??= new AudioContext());
  // Safari lets it wake only during the press, so that cannot wait for the sounds to be fetched.
  context.resume().catch(() => undefined);
  import('./sounds').then(
    ({ playSound }) => {
      playSound(context, cue, chain);
    },
    () => undefined,
  );
  clearTimeout(sleep);
  sleep = setTimeout(() => void context.suspend().catch(() => undefined), SLEEP_AFTER_MS);
}

/** A sound and a vibration, for a player who has asked for them. */
export function cue(name: Cue, chain = 0): void {
  if (isOn('sounds')) sound(name, chain);
  if (isOn('haptics')) (navigator as Partial<Navigator>).vibrate?.(PULSES[name] ?? USUAL_PULSE);
}

const hiddenIn = (position: Position): number => position.reduce((sum, { faceDown }) => sum + faceDown, 0);

export function cueFor(rules: Rules, change: Change, position: Position, isWon: boolean): Cue | undefined {
  if (change.kind === 'opened') return change.how === 'new' ? 'deal' : undefined;
  if (change.kind === 'caught-up') return undefined;
  if (isWon) return 'win';
  if (change.kind !== 'moved') return 'step';
  if (landmarkOf(change.before, position)) return 'landmark';
  if (rules.clears && change.move.kind === 'carry') return 'clear';
  const hasGained = (kind: Place['kind']): boolean =>
    cardsIn(position, kind).length > cardsIn(change.before, kind).length;
  if (change.move.kind === 'stock') return hasGained('pile') || hasGained('stock') ? 'deal' : 'draw';
  if (hasGained('foundation')) return 'home';
  return hiddenIn(position) < hiddenIn(change.before) ? 'turn' : 'move';
}
