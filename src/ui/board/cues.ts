import { cardsIn, type Position } from '../../core/position';
import type { Change } from '../../play/state';
import { isOn } from '../../table/look';

type Cue = 'move' | 'home' | 'deal' | 'step' | 'refusal' | 'win';

/** A note that falls in pitch as it fades is heard as a tap. Times are in seconds, pitches in hertz. */
type Note = readonly [start: number, length: number, pitch: number, endPitch?: number];

const tap = (start: number, pitch: number): Note => [start, 0.06, pitch, pitch / 3];

const NOTES: Record<Cue, readonly Note[]> = {
  move: [tap(0, 620)],
  home: [tap(0, 620), [0.04, 0.3, 784]],
  deal: [tap(0, 700), tap(0.05, 640), tap(0.1, 580)],
  step: [tap(0, 420)],
  refusal: [
    [0, 0.1, 330],
    [0.1, 0.16, 262],
  ],
  win: [523, 659, 784, 1047].map((pitch, index) => [index * 0.12, 0.6, pitch]),
};

/** Milliseconds on and off. */
const PULSES: Record<Cue, number[]> = {
  move: [10],
  home: [18],
  deal: [10],
  step: [10],
  refusal: [25, 60, 25],
  win: [30, 70, 30, 70, 90],
};

const LOUDEST = 0.08;
/** A running audio context keeps the speaker awake. */
const SLEEP_AFTER_MS = 15_000;

let audio: AudioContext | undefined;
let sleep: ReturnType<typeof setTimeout> | undefined;

function playNote(context: AudioContext, [start, length, pitch, endPitch = pitch]: Note): void {
  const [from, to] = [context.currentTime + start, context.currentTime + start + length];
  const tone = new OscillatorNode(context, { type: 'triangle' });
  const volume = new GainNode(context, { gain: 0 });
  tone.frequency.setValueAtTime(pitch, from).exponentialRampToValueAtTime(endPitch, to);
  volume.gain
    .setValueAtTime(0, from)
    .linearRampToValueAtTime(LOUDEST, from + 0.005)
    .exponentialRampToValueAtTime(0.001, to);
  tone.connect(volume).connect(context.destination);
  tone.start(from);
  tone.stop(to);
}

function sound(cue: Cue): void {
  if (!('AudioContext' in globalThis)) return;
  const context = (audio ??= new AudioContext());
  context.resume().catch(() => undefined);
  for (const note of NOTES[cue]) playNote(context, note);
  clearTimeout(sleep);
  sleep = setTimeout(() => void context.suspend().catch(() => undefined), SLEEP_AFTER_MS);
}

/** A sound and a vibration, for a player who has asked for them. */
export function cue(name: Cue): void {
  if (isOn('sounds')) sound(name);
  if (isOn('haptics')) (navigator as Partial<Navigator>).vibrate?.(PULSES[name]);
}

export function cueFor(change: Change, position: Position, isWon: boolean): Cue | undefined {
  if (change.kind === 'opened') return change.how === 'new' ? 'deal' : undefined;
  if (change.kind === 'caught-up') return undefined;
  if (isWon) return 'win';
  if (change.kind !== 'moved') return 'step';
  if (cardsIn(position, 'foundation').length > cardsIn(change.before, 'foundation').length) return 'home';
  return change.move.kind === 'stock' ? 'deal' : 'move';
}
