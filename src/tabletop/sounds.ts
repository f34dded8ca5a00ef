// Every sound, as a few sliding tones and bursts of noise.

export interface Tone {
  readonly wave: 'sine' | 'square' | 'sawtooth' | 'triangle' | 'noise';
  /** In hertz: the pitch, or the band of noise, at the start and at the end. */
  readonly from: number;
  readonly to: number;
  /** In seconds. */
  readonly start: number;
  readonly length: number;
  readonly volume: number;
}

const tone = (
  wave: Tone['wave'],
  from: number,
  to: number,
  length: number,
  volume: number,
  start = 0,
): Tone => ({ wave, from, to, length, volume, start });

/** Notes in semitones from the A at 440 Hz, one to a beat. Null is a rest. */
const tune = (wave: Tone['wave'], beat: number, volume: number, notes: readonly (number | null)[]): Tone[] =>
  notes.flatMap((note, index) => {
    if (note === null) return [];
    const pitch = 440 * 2 ** (note / 12);
    return [tone(wave, pitch, pitch, beat * 1.6, volume, index * beat)];
  });

const clatter = [2600, 1900, 3300, 2200, 2900, 1700].map((band, index) =>
  tone('noise', band, band, 0.035, 0.9 - index / 10, 0.02 * index * (1 + index / 2)),
);

export const SOUNDS = {
  pulse: [0, 0.045, 0.09].map((start) => tone('square', 760, 240, 0.06, 0.12, start)),
  laser: [tone('sawtooth', 1900, 260, 0.17, 0.16)],
  lob: [tone('sine', 1300, 480, 0.32, 0.14)],
  rocket: [tone('noise', 500, 2400, 0.3, 0.7)],
  slash: [tone('noise', 4200, 1100, 0.12, 0.7)],
  snap: [tone('noise', 2600, 900, 0.05, 0.9, 0.12), tone('triangle', 320, 110, 0.07, 0.4, 0.12)],
  hiss: [tone('noise', 6000, 3400, 0.35, 0.45)],
  thud: [tone('sine', 170, 50, 0.16, 0.7), tone('noise', 800, 250, 0.08, 0.6)],
  blast: [tone('noise', 700, 50, 0.65, 1.8), tone('sine', 110, 30, 0.5, 0.8)],
  bricks: clatter,
  collapse: [tone('noise', 260, 60, 0.8, 1.6), ...clatter],
  click: [tone('noise', 2100, 1700, 0.03, 0.7)],
  engine: [tone('sawtooth', 55, 95, 0.35, 0.12)],
  mend: tune('sine', 0.07, 0.2, [7, 12, 16]),
  gather: [tone('sine', 220, 660, 0.4, 0.2), tone('sine', 226, 680, 0.4, 0.14)],
  hex: [tone('sawtooth', 620, 140, 0.4, 0.12), tone('triangle', 880, 200, 0.45, 0.24)],
  boon: tune('triangle', 0.06, 0.22, [0, 4, 7, 11, 16]),
  rift: [tone('sine', 160, 1700, 0.3, 0.22), tone('sine', 1700, 320, 0.3, 0.2, 0.24)],
  fizzle: [tone('square', 420, 70, 0.3, 0.1), tone('noise', 5000, 900, 0.35, 0.35)],
  jingle: tune('square', 0.11, 0.08, [3, 7, 10, 7, 12, null, 10, null, 8, 5, 2, 5, 3, null, 16]),
} as const satisfies Record<string, readonly Tone[]>;

export type Sound = keyof typeof SOUNDS;

const MOST_VOICES = 4;
const LEAST_GAP = 0.09;

/** Decides which sounds are heard, so that a volley never becomes a din. */
export class Voices {
  private sounding: { sound: Sound; start: number; end: number }[] = [];

  /** `now` is in seconds. */
  admit(sound: Sound, now: number): boolean {
    this.sounding = this.sounding.filter(({ end }) => end > now);
    const length = Math.max(LEAST_GAP, ...SOUNDS[sound].map((part) => part.start + part.length));
    const gap = Math.max(LEAST_GAP, length * 0.7);
    const echoes = this.sounding.some((voice) => voice.sound === sound && now - voice.start < gap);
    if (echoes || this.sounding.length >= MOST_VOICES) return false;
    this.sounding.push({ sound, start: now, end: now + length });
    return true;
  }
}
