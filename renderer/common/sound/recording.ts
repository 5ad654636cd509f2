export const SAMPLE_RATE = 48_000

/** What is needed to play a sound at a given loudness. */
export interface Measurements {
  /** The greatest momentary loudness of ITU-R BS.1770, in LUFS. */
  loudness: number
  peak: number
  /** The seconds of silence that it begins with. */
  leadIn: number
}

export interface Recording extends Measurements {
  buffer: AudioBuffer
  loops?: boolean
}

/** A built-in clip, as the build describes it to the page. */
export interface BuiltIn extends Measurements {
  url: string
  /** In samples, without the padding. */
  length: number
  loops: boolean
}
