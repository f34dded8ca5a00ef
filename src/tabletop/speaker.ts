// Plays the sounds through WebAudio.

import { Random } from './random';
import { SOUNDS, Voices, type Sound, type Tone } from './sounds';

const VOLUME = 0.4;
const SILENCE = 0.001;
const ATTACK = 0.005;

class Synthesiser {
  readonly context = new AudioContext();
  readonly master = new GainNode(this.context, { gain: VOLUME });
  private readonly noise = new AudioBuffer({ length: 16_000, sampleRate: this.context.sampleRate });

  constructor() {
    this.master.connect(new DynamicsCompressorNode(this.context)).connect(this.context.destination);
    const random = new Random(0);
    this.noise.copyToChannel(
      Float32Array.from({ length: this.noise.length }, () => random.between(-1, 1)),
      0,
    );
  }

  sound({ wave, from, to, start, length, volume }: Tone): void {
    const { context } = this;
    const begins = context.currentTime + start;
    const ends = begins + length;
    const voice =
      wave === 'noise'
        ? new BiquadFilterNode(context, { type: 'bandpass' })
        : new OscillatorNode(context, { type: wave });
    const source =
      voice instanceof OscillatorNode
        ? voice
        : new AudioBufferSourceNode(context, { buffer: this.noise, loop: true });
    if (source !== voice) source.connect(voice);
    voice.frequency.setValueAtTime(from, begins).exponentialRampToValueAtTime(to, ends);
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(SILENCE, begins)
      .linearRampToValueAtTime(volume, begins + ATTACK)
      .exponentialRampToValueAtTime(SILENCE, ends);
    voice.connect(envelope).connect(this.master);
    source.start(begins);
    source.stop(ends);
  }
}

export class Speaker {
  private readonly voices = new Voices();
  private synthesiser: Synthesiser | undefined = undefined;
  private muted = false;

  /** Works until `life` is aborted. */
  constructor(life: AbortSignal) {
    // Some browsers let sound start only during a gesture.
    const resume = (): void => void this.synthesiser?.context.resume();
    for (const type of ['pointerup', 'keydown']) window.addEventListener(type, resume, { signal: life });
    life.addEventListener('abort', () => void this.synthesiser?.context.close());
  }

  setMuted(muted: boolean): void {
    this.muted = muted;
    if (this.synthesiser) this.synthesiser.master.gain.value = muted ? 0 : VOLUME;
  }

  play(sound: Sound): void {
    if (this.muted || !navigator.userActivation?.hasBeenActive) return;
    const synthesiser = (this.synthesiser ??= new Synthesiser());
    // A suspended clock stands still, so no more than a few sounds ever wait for it.
    if (!this.voices.admit(sound, synthesiser.context.currentTime)) return;
    for (const tone of SOUNDS[sound]) synthesiser.sound(tone);
  }
}
