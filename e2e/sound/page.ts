// Runs in the window, where the spec finds it as `lab`.
import type { Sound, SoundView } from '../../shared/sound'
import { SoundPlayer, type SoundStatus } from '../../renderer/common/sound'
import { buzzAt, CLIP_NAMES, type ClipName, type Play } from '../../renderer/common/sound/clips'
import { Library } from '../../renderer/common/sound/library'
import { buildMixer, type Levels } from '../../renderer/common/sound/mixer'
import { ongoingFor } from '../../renderer/common/sound/ongoing'
import { planFor } from '../../renderer/common/sound/plan'
import { spinning, viewOf } from '../../renderer/common/sound/testing/views'
import { startVoice } from '../../renderer/common/sound/voice'
import { decibels, loudnessOf, onsetOf, peakOf, pitchOf, RATE, seamOf } from './meter'

export { buzzAt, CLIP_NAMES, viewOf }
export { listOutputs } from '../../renderer/common/sound'

const FULL = { volume: 1, music: 1, beds: 1, effects: 1, muted: false }
/** The limiter takes a moment to settle when it is new. */
const SETTLE_SECONDS = 0.3
const library = new Library(() => undefined)

/** What leaves the mixer. */
export async function mix(plays: Play[], seconds: number, levels: Partial<Levels> = {}) {
  const context = new OfflineAudioContext(2, Math.round((SETTLE_SECONDS + seconds) * RATE), RATE)
  const desk = buildMixer(context, { ...FULL, ...levels })
  for (const play of plays) {
    const recording = await library.recordingOf(play.clip)
    if (recording) startVoice(desk, recording, play, SETTLE_SECONDS)
  }
  return context.startRendering()
}

export async function read(buffer: AudioBuffer) {
  return { loudness: await loudnessOf(buffer), peak: decibels(peakOf(buffer)) }
}

export async function readClip(clip: ClipName) {
  const { buffer, loops } = (await library.recordingOf(clip)) ?? {}
  if (!buffer) throw new Error(`No recording of ${clip}`)
  const output = await mix([{ clip, atMs: 0, ...(loops && { forMs: buffer.duration * 1000 }) }], buffer.duration + 0.5)
  // The sound's last 20 ms and all that follows. A bed is stopped with a fade of 300 ms, whose very end counts.
  const end = SETTLE_SECONDS + buffer.duration + (loops ? 0.305 : -0.02)
  const ending = decibels(peakOf(output, Math.round(end * RATE)))
  return { clip, seconds: buffer.duration, ...(await read(output)), ending, seam: loops ? seamOf(buffer) : null }
}

export async function readOnset(clip: ClipName) {
  const recording = await library.recordingOf(clip)
  return recording && onsetOf(recording.buffer, 0.05)
}

/** The level of the 100 ms after a moment in a clip, over that of the 100 ms before, in dB. */
export async function riseAt(clip: ClipName, ms: number) {
  const output = await mix([{ clip, atMs: 100 - ms, keepsTime: true }], 0.25)
  const [start, tenth] = [SETTLE_SECONDS * RATE, RATE / 10]
  return decibels(peakOf(output, start + tenth, start + 2 * tenth) / peakOf(output, start, start + tenth))
}

export async function isKept(clip: ClipName) {
  const first = await library.recordingOf(clip)
  library.letGo(clip)
  return first === (await library.recordingOf(clip))
}

/** Read from the buzz's long note. */
export const buzzPitch = async (place: number) => pitchOf(await mix([{ clip: buzzAt(place), atMs: 0 }], 0.4))

export const spinPlays = () => ongoingFor(spinning(4000))?.plays ?? []

export function tilePlays(count: number, hurried: boolean) {
  const view = viewOf('puzzle', hurried ? { name: 'final-solve', leftMs: 3000 } : undefined)
  return planFor(view, [{ kind: 'tiles', indexes: Array(count).fill(0), cause: 'letter' }], null).plays.effects ?? []
}

export async function readOwnFile(sound: Sound, url: string) {
  library.setFiles({ [sound]: { name: url, url } })
  const seconds = (await library.recordingOf(sound))?.buffer.duration
  const reading = await read(await mix([{ clip: sound, atMs: 0 }], 0.6))
  library.setFiles({})
  return { seconds, ...reading }
}

/** The real player on a real context, with a note of every recording that it starts and of its latest status. */
export function watchPlayer() {
  const seen = { started: [] as number[], status: null as SoundStatus | null, context: null as AudioContext | null }
  const { start } = AudioBufferSourceNode.prototype
  AudioBufferSourceNode.prototype.start = function (...timing) {
    if (this.context instanceof AudioContext) {
      seen.started.push(this.buffer?.duration ?? 0)
      seen.context = this.context
    }
    start.apply(this, timing)
  }
  const player = new SoundPlayer((status) => (seen.status = status))
  const configure = (settings: Partial<SoundView>) =>
    player.configure({ ...FULL, muted: true, device: null, files: {}, ...settings })
  configure({})
  return { player, seen, configure }
}
