import { landmarkOf } from '../../core/clearing';
import { cardsIn, type Position } from '../../core/position';
import type { Rules } from '../../core/rules';
import type { Change } from '../../play/state';
import { isOn } from '../../table/look';

type Cue = 'move' | 'home' | 'clear' | 'landmark' | 'deal' | 'step' | 'refusal' | 'win';

/** A note that falls in pitch as it fades is heard as a tap. Times are in seconds, pitches in hertz. */
type Note = readonly [start: number, length: number, pitch: number, endPitch?: number];

const tap = (start: number, pitch: number): Note => [start, 0.06, pitch, pitch / 3];

const NOTES: Record<Cue, readonly Note[]> = {
  move: [tap(0, 620)],
  home: [tap(0, 620), [0.04, 0.3, 784]],
  clear: [tap(0, 620), [0.02, 0.22, 392]],
  landmark: [392, 494, 587].map((pitch, index) => [index * 0.07, 0.35, pitch]),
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
  clear: [10],
  landmark: [18, 50, 18],
  deal: [10],
  step: [10],
  refusal: [25, 60, 25],
  win: [30, 70, 30, 70, 90],
};

/** Semitones above its first note, for each card of a chain: a major scale, which ends before it gets shrill. */
const RISES = [0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19, 21, 23, 24];

const LOUDEST = 0.08;
/** A running audio context keeps the speaker awake. */
const SLEEP_AFTER_MS = 15_000;

let audio: AudioContext | undefined;
let sleep: ReturnType<typeof setTimeout> | undefined;

function playNote(context: AudioContext, [start, length, pitch, endPitch = pitch]: Note, rise: number): void {
  const [from, to] = [context.currentTime + start, context.currentTime + start + length];
  const tone = new OscillatorNode(context, { type: 'triangle' });
  const volume = new GainNode(context, { gain: 0 });
  tone.frequency.setValueAtTime(pitch * rise, from).exponentialRampToValueAtTime(endPitch * rise, to);
  volume.gain
    .setValueAtTime(0, from)
    .linearRampToValueAtTime(LOUDEST, from + 0.005)
    .exponentialRampToValueAtTime(0.001, to);
  tone.connect(volume).connect(context.destination);
  tone.start(from);
  tone.stop(to);
}

function sound(cue: Cue, chain: number): void {
  if (!('AudioContext' in globalThis)) return;
  const context = (audio ??= new AudioContext());
  context.resume().catch(() => undefined);
  const semitones = cue === 'clear' || cue === 'landmark' ? RISES[Math.min(chain, RISES.length) - 1] : 0;
  for (const note of NOTES[cue]) playNote(context, note, 2 ** ((semitones ?? 0) / 12));
  clearTimeout(sleep);
  sleep = setTimeout(() => void context.suspend().catch(() => undefined), SLEEP_AFTER_MS);
}

/** A sound and a vibration, for a player who has asked for them. */
export function cue(name: Cue, chain = 0): void {
  if (isOn('sounds')) sound(name, chain);
  if (isOn('haptics')) (navigator as Partial<Navigator>).vibrate?.(PULSES[name]);
}

export function cueFor(rules: Rules, change: Change, position: Position, isWon: boolean): Cue | undefined {
  if (change.kind === 'opened') return change.how === 'new' ? 'deal' : undefined;
  if (change.kind === 'caught-up') return undefined;
  if (isWon) return 'win';
  if (change.kind !== 'moved') return 'step';
  if (landmarkOf(change.before, position)) return 'landmark';
  if (rules.clears && change.move.kind === 'carry') return 'clear';
  if (cardsIn(position, 'foundation').length > cardsIn(change.before, 'foundation').length) return 'home';
  return change.move.kind === 'stock' ? 'deal' : 'move';
}
