export type Cue =
  'move' | 'turn' | 'draw' | 'home' | 'clear' | 'landmark' | 'deal' | 'step' | 'refusal' | 'win';

/* A card on felt has no pitch, so its sounds are puffs of filtered noise. Times are in seconds, pitches in hertz. */

/** Noise in a band whose middle glides from `pitch` to `endPitch`. It swells for `rise`, and dies away over `fall`. */
interface Puff {
  readonly start: number;
  readonly rise: number;
  readonly fall: number;
  readonly pitch: number;
  readonly endPitch?: number;
  /** The higher, the narrower the band. */
  readonly focus: number;
  readonly level: number;
}

/** The cloth's dull thud, and the slap of the paper. */
const pat = (start: number, level = 1): Puff[] => [
  { start, rise: 0.004, fall: 0.1, pitch: 260, endPitch: 170, focus: 1.1, level: 1.2 * level },
  { start, rise: 0.002, fall: 0.05, pitch: 1300, endPitch: 800, focus: 0.9, level: 0.4 * level },
];

/** A corner that springs off the thumb. */
const snap = (start: number, level = 1, pitch = 3000): Puff[] => [
  { start, rise: 0.001, fall: 0.03, pitch, focus: 1.4, level: 0.42 * level },
];

/** One card that slides over another. */
const swish = (start: number, pitch: number, endPitch: number): Puff[] => [
  { start, rise: 0.06, fall: 0.08, pitch, endPitch, focus: 1.2, level: 0.15 },
];

/** Knuckles on the table. */
const knock = (start: number, pitch: number): Puff[] => [
  { start, rise: 0.003, fall: 0.14, pitch, focus: 5, level: 2.8 },
];

const times = (count: number, puffs: (index: number) => Puff[]): Puff[] =>
  Array.from({ length: count }, (_, index) => puffs(index)).flat();

/** The pack is riffled, faster and faster, and squared up. */
const RIFFLE = [
  ...times(22, (index) => snap(0.5 * (index / 22) ** 0.75, 0.45 + index / 40, 1900 + index * 70)),
  ...swish(0.46, 3600, 1400),
  ...pat(0.62),
];

const PUFFS: Record<Cue, readonly Puff[]> = {
  move: pat(0),
  turn: [...pat(0), ...swish(0.07, 1800, 4200), ...snap(0.15, 0.8)],
  draw: [...swish(0, 1800, 4200), ...snap(0.08), ...pat(0.1, 0.35)],
  home: [...snap(0, 1, 2400), ...pat(0.012, 0.8)],
  clear: [...snap(0, 0.8, 2400), ...pat(0.012, 0.6)],
  landmark: [...snap(0, 0.8, 2400), ...pat(0.012, 0.6)],
  deal: times(8, (index) => [
    ...snap(index * 0.062, 0.6, 2400 + (index % 3) * 350),
    ...pat(index * 0.062 + 0.016, 0.4),
  ]),
  step: [...swish(0, 2600, 1100), ...pat(0.09, 0.5)],
  refusal: [...knock(0, 330), ...knock(0.13, 260)],
  win: RIFFLE,
};

type Note = readonly [start: number, length: number, pitch: number];

/** Only good news has a soft chime too. */
const NOTES: Partial<Record<Cue, readonly Note[]>> = {
  clear: [[0.02, 0.22, 392]],
  landmark: [392, 494, 587].map((pitch, index) => [index * 0.07, 0.35, pitch]),
  win: [523, 659, 784, 1047].map((pitch, index) => [0.66 + index * 0.11, 0.9, pitch]),
};

const NOTE_LEVEL = 0.05;

/** Semitones above its first note, for each card of a chain: a major scale, which ends before it gets shrill. */
const RISES = [0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19, 21, 23, 24];

let noise: AudioBuffer | undefined;

function secondOfNoise(context: BaseAudioContext): AudioBuffer {
  const buffer = context.createBuffer(1, context.sampleRate, context.sampleRate);
  buffer.getChannelData(0).set(Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1));
  return buffer;
}

/** The way to the speaker, through a swell and a fade. */
function envelope(
  context: BaseAudioContext,
  from: number,
  rise: number,
  to: number,
  level: number,
): GainNode {
  const volume = new GainNode(context, { gain: 0 });
  volume.gain
    .setValueAtTime(0, from)
    .linearRampToValueAtTime(level, from + rise)
    .exponentialRampToValueAtTime(level / 100, to);
  volume.connect(context.destination);
  return volume;
}

function playPuff(context: BaseAudioContext, now: number, puff: Puff): void {
  const { start, rise, fall, pitch, endPitch = pitch, focus, level } = puff;
  const [from, to] = [now + start, now + start + rise + fall];
  const source = new AudioBufferSourceNode(context, { buffer: (noise ??= secondOfNoise(context)) });
  const band = new BiquadFilterNode(context, { type: 'bandpass', frequency: pitch, Q: focus });
  band.frequency.setValueAtTime(pitch, from).exponentialRampToValueAtTime(endPitch, to);
  // A band lets some hiss through above it, which cloth would swallow.
  const muffle = new BiquadFilterNode(context, {
    type: 'lowpass',
    frequency: 2.5 * Math.max(pitch, endPitch),
  });
  source
    .connect(band)
    .connect(muffle)
    .connect(envelope(context, from, rise, to, level));
  // Another stretch of the noise each time, since no two cards fall alike.
  source.start(from, Math.random() * 0.7);
  source.stop(to);
}

function playNote(
  context: BaseAudioContext,
  now: number,
  [start, length, pitch]: Note,
  semitones: number,
): void {
  const [from, to] = [now + start, now + start + length];
  const tone = new OscillatorNode(context, { frequency: pitch * 2 ** (semitones / 12) });
  tone.connect(envelope(context, from, 0.005, to, NOTE_LEVEL));
  tone.start(from);
  tone.stop(to);
}

export function playSound(context: BaseAudioContext, cue: Cue, chain: number): void {
  // A little ahead, or a short sound's start would have passed before the speaker's thread heard of it.
  const now = context.currentTime + 0.01;
  const semitones = cue === 'win' ? 0 : (RISES[Math.min(chain, RISES.length) - 1] ?? 0);
  for (const puff of PUFFS[cue]) playPuff(context, now, puff);
  for (const note of NOTES[cue] ?? []) playNote(context, now, note, semitones);
}
