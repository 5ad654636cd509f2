// An MP3 comes back from a decoder late by an amount that differs between browsers, and with a smeared start and end.
// So each file begins with a click, which is never played, and the sound is cut out at a known distance from that.

/** In samples. The margins are twice the longest delay that a decoder adds or removes. */
const CLICK_AT = 4800
const CLICK_TO_SOUND = 9600
const TAIL = 4800
/** A loop is encoded with this much of itself on either side, so that the encoder sees no edge. */
const OVERLAP = 2400
/** The encoder's noise differs at the two ends of a loop, so they are blended over this many samples. */
const BLEND = 480

export function pad(samples: Float32Array, loops: boolean): Float32Array {
  const start = CLICK_AT + CLICK_TO_SOUND
  const padded = new Float32Array(start + samples.length + TAIL)
  padded[CLICK_AT] = 0.8
  padded.set(samples, start)
  if (loops) {
    padded.set(samples.subarray(-OVERLAP), start - OVERLAP)
    padded.set(samples.subarray(0, OVERLAP), start + samples.length)
  }
  return padded
}

/** The `length` samples that were given to `pad`. It changes `decoded`, and returns a view of it. */
export function unpad<Samples extends Float32Array>(decoded: Samples, length: number, loops: boolean): Samples {
  const opening = decoded.subarray(0, 2 * CLICK_AT)
  const start = opening.indexOf(opening.reduce((peak, sample) => Math.max(peak, sample))) + CLICK_TO_SOUND
  for (let index = 0; loops && index < BLEND; index++) {
    const [first, again] = [decoded[start + index] ?? 0, decoded[start + length + index] ?? 0]
    decoded[start + index] = again + ((first - again) * index) / BLEND
  }
  return decoded.subarray(start, start + length) as Samples
}
