export type Cue = 'move' | 'home' | 'deal' | 'step' | 'refusal' | 'win';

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

export function sound(cue: Cue): void {
  if (!('AudioContext' in globalThis)) return;
  const context = (audio ??= new AudioContext());
  context.resume().catch(() => undefined);
  for (const note of NOTES[cue]) playNote(context, note);
  clearTimeout(sleep);
  sleep = setTimeout(() => void context.suspend().catch(() => undefined), SLEEP_AFTER_MS);
}

export function vibrate(cue: Cue): void {
  (navigator as Partial<Navigator>).vibrate?.(PULSES[cue]);
}
