import { isOwnPad, SOUNDS, type Sound, type SoundView } from '@shared/sound'
import { clipOf, type ClipName, type Playable } from './clips'
import { measure } from './loudness'
import { unpad } from './padding'
import { SAMPLE_RATE, type BuiltIn, type Recording } from './recording'
import BUILT_IN from './clips?recorded'

export type FileProblems = Partial<Record<Sound, string>>

interface OwnFile {
  name: string
  url: string
  recording?: Recording
  trouble?: string
  loaded?: Promise<void>
}

/** Decoding resamples to the context's rate, and an offline context needs no device. */
let decoder: OfflineAudioContext | undefined

/** Null for a file that is missing. */
async function decode(url: string): Promise<AudioBuffer | null> {
  decoder ??= new OfflineAudioContext(2, 1, SAMPLE_RATE)
  const response = await fetch(url).catch(() => null)
  return response?.ok ? decoder.decodeAudioData(await response.arrayBuffer()) : null
}

const channelsOf = (buffer: AudioBuffer) =>
  Array.from({ length: buffer.numberOfChannels }, (_, channel) => buffer.getChannelData(channel))

async function loadOwn(file: OwnFile): Promise<void> {
  try {
    const buffer = await decode(file.url)
    if (buffer) file.recording = { buffer, ...(await measure(channelsOf(buffer))) }
    else file.trouble = 'is missing'
  } catch {
    file.trouble = 'cannot be played'
  }
}

async function loadBuiltIn({ url, length, loops, ...measurements }: BuiltIn): Promise<Recording> {
  const padded = await decode(url)
  if (!padded) throw new Error(`${url} could not be fetched.`)
  const buffer = new AudioBuffer({ length, numberOfChannels: padded.numberOfChannels, sampleRate: SAMPLE_RATE })
  channelsOf(padded).forEach((samples, channel) => buffer.copyToChannel(unpad(samples, length, loops), channel))
  return { buffer, loops, ...measurements }
}

/** Holds the recording for each clip: the host's file where there is a good one, and otherwise the built-in. */
export class Library {
  private readonly builtIn = new Map<ClipName, Promise<Recording>>()
  private readonly files = new Map<Sound, OwnFile>()

  constructor(private readonly onProblems: (problems: FileProblems) => void) {}

  setFiles(chosen: SoundView['files']): void {
    for (const sound of SOUNDS) {
      const [wanted, held] = [chosen[sound], this.files.get(sound)]
      if (wanted?.url === held?.url && wanted?.name === held?.name) continue
      this.files.delete(sound)
      if (held?.trouble) this.report()
      if (!wanted) continue
      const file: OwnFile = { name: wanted.name, url: wanted.url }
      this.files.set(sound, file)
      file.loaded = loadOwn(file).then(() => (file.trouble ? this.report() : undefined))
    }
  }

  /** Null where the clip should not be heard. */
  async recordingOf(name: Playable): Promise<Recording | null> {
    const { replacedBy, silencedBy } = clipOf(name)
    if (silencedBy && (await this.ownRecording(silencedBy))) return null
    const own = replacedBy && (await this.ownRecording(replacedBy))
    if (isOwnPad(name)) return own ?? null
    return own ? { ...own, loops: BUILT_IN[name].loops } : this.builtInRecording(name)
  }

  /** Frees the memory of a clip that can be decoded again in time. */
  letGo(name: Playable): void {
    if (!isOwnPad(name) && !clipOf(name).isUrgent) this.builtIn.delete(name)
  }

  private async ownRecording(sound: Sound): Promise<Recording | undefined> {
    const file = this.files.get(sound)
    await file?.loaded
    return file?.recording
  }

  private builtInRecording(name: ClipName): Promise<Recording> {
    const recording = this.builtIn.get(name) ?? loadBuiltIn(BUILT_IN[name])
    this.builtIn.set(name, recording)
    // A browser may have lost the network for a moment, so the next call tries again.
    recording.catch(() => this.builtIn.delete(name))
    return recording
  }

  private report(): void {
    const problems: FileProblems = {}
    for (const [sound, { name, trouble }] of this.files) {
      if (trouble)
        problems[sound] =
          `“${name}” ${trouble}, so ${isOwnPad(sound) ? 'nothing plays' : 'the built-in sound plays instead'}.`
    }
    this.onProblems(problems)
  }
}
