// Playing the sounds that the game makes. A browser allows that only once the player has pressed something.

/** An open device costs power even while it is silent. */
const LINGER_MS = 5000;
const FADE_SECONDS = 0.07;

/** @type {AudioContext | undefined} */
let context;
/** @type {AudioBuffer | undefined} */
let music;
/** @type {number | undefined} */
let musicDecibels;
/** @type {GainNode | undefined} */
let musicVolume;
/** @type {number | undefined} */
let closing;

// Browsers differ in which of these counts as a press.
for (const type of ["pointerup", "touchend", "mousedown", "keydown"]) {
  addEventListener(type, takePress, { capture: true });
}

function takePress() {
  if (navigator.userActivation?.hasBeenActive !== false && context?.state !== "running") {
    context ??= new AudioContext();
    followMusic();
  }
}

function keepOpen() {
  // With no sound device this fails, and the game is silent.
  context?.resume().catch(() => {});
  clearTimeout(closing);
  if (musicDecibels === undefined) {
    closing = setTimeout(() => context?.suspend(), LINGER_MS);
  }
}

function bufferOf(
  /** @type {Float32Array<ArrayBuffer>} */ samples,
  /** @type {number} */ sampleRate,
) {
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(samples, 0);
  return buffer;
}

function gainOf(/** @type {number | undefined} */ decibels) {
  return decibels === undefined ? 0 : 10 ** (decibels / 20);
}

/**
 * @param {Float32Array<ArrayBuffer>} samples
 * @param {number} rate
 * @param {number} playbackRate
 * @param {number} decibels
 */
export function play(samples, rate, playbackRate, decibels) {
  if (context) {
    keepOpen();
    const source = new AudioBufferSourceNode(context, {
      buffer: bufferOf(samples, rate),
      playbackRate,
    });
    source.connect(new GainNode(context, { gain: gainOf(decibels) })).connect(context.destination);
    source.start();
  }
}

export function loadMusic(
  /** @type {Float32Array<ArrayBuffer>} */ samples,
  /** @type {number} */ rate,
) {
  music = bufferOf(samples, rate);
}

export function setMusicVolume(/** @type {number | undefined} */ decibels) {
  musicDecibels = decibels;
  followMusic();
}

function followMusic() {
  keepOpen();
  if (!context || !music) {
    return;
  }
  if (!musicVolume) {
    musicVolume = new GainNode(context, { gain: 0 });
    const source = new AudioBufferSourceNode(context, { buffer: music, loop: true });
    source.connect(musicVolume).connect(context.destination);
    source.start();
  }
  musicVolume.gain.setTargetAtTime(gainOf(musicDecibels), context.currentTime, FADE_SECONDS);
}
