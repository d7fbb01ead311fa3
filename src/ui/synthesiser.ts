// Every sound is made here, in code, and all are quiet.

const VOLUME = 0.25;
const NOISE_SECONDS = 2;
const FADE_SECONDS = 0.3;

let context: AudioContext | undefined;
/** All that is playing goes through this, so that it can be faded out at once. */
let output: GainNode | undefined;

export function silence(): void {
  output?.gain.setTargetAtTime(0, output.context.currentTime, FADE_SECONDS / 3);
  output = undefined;
}

interface Envelope {
  /** In seconds from now. */
  delay?: number;
  seconds: number;
  /** How long it takes to reach its loudness. */
  attack: number;
  loudness: number;
}

type Voice = (audio: AudioContext, start: number) => [AudioScheduledSourceNode, AudioNode];

function play(voice: Voice, { delay = 0, seconds, attack, loudness }: Envelope): void {
  context ??= new AudioContext();
  void context.resume();
  if (!output) {
    output = new GainNode(context, { gain: VOLUME });
    output.connect(context.destination);
  }
  const start = context.currentTime + delay;
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(loudness, start + attack)
    .linearRampToValueAtTime(0, start + seconds);
  const [source, end] = voice(context, start);
  end.connect(envelope).connect(output);
  source.start(start);
  source.stop(start + seconds);
}

let noiseBuffer: AudioBuffer | undefined;

function noise(type: BiquadFilterType, frequency: number): Voice {
  return (audio) => {
    if (!noiseBuffer) {
      noiseBuffer = audio.createBuffer(1, audio.sampleRate * NOISE_SECONDS, audio.sampleRate);
      const samples = noiseBuffer.getChannelData(0);
      samples.set(samples.map(() => Math.random() * 2 - 1));
    }
    const source = new AudioBufferSourceNode(audio, { buffer: noiseBuffer, loop: true });
    return [source, source.connect(new BiquadFilterNode(audio, { type, frequency }))];
  };
}

/** Glides through the pitches, half a second from each to the next. */
function tone(...pitches: number[]): Voice {
  return (audio, start) => {
    const source = new OscillatorNode(audio, { type: 'triangle', frequency: pitches[0] });
    pitches.forEach((hz, step) => source.frequency.linearRampToValueAtTime(hz, start + step / 2));
    return [source, source];
  };
}

export function rain(seconds: number): void {
  play(noise('bandpass', 3200), { seconds, attack: seconds / 6, loudness: 0.25 });
}

export function water(seconds: number): void {
  play(noise('lowpass', 420), { seconds, attack: seconds / 2, loudness: 0.9 });
}

export function die(): void {
  for (const delay of [0, 0.2, 0.36, 0.48, 0.56])
    play(noise('bandpass', 1400), { delay, seconds: 0.05, attack: 0.004, loudness: 1 - delay });
}

export function chime(): void {
  play(tone(659), { seconds: 0.5, attack: 0.01, loudness: 0.3 });
}

export function fanfare(): void {
  [392, 523, 659, 784].forEach((hz, step) =>
    play(tone(hz), { delay: step * 0.16, seconds: 0.9, attack: 0.02, loudness: 0.25 }),
  );
}

/** A distant warning. No other sound includes it, so that a gentler flood can leave it out. */
export function siren(): void {
  play(tone(260, 400, 320, 400, 260), { seconds: 2, attack: 0.7, loudness: 0.12 });
}
