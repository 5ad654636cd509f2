import { SOUNDS, type Sound, type SoundView } from '@shared/sound'
import { CLIPS, type Clip, type ClipName } from './clips'
import { measure, type Recording } from './loudness'
import { render } from './synth/render'
import { SAMPLE_RATE } from './synth/audio-graph'

export type FileProblems = Partial<Record<Sound, string>>

interface OwnFile {
  name: string
  url: string
  recording?: Recording
  trouble?: string
  loaded?: Promise<void>
}

async function load(file: OwnFile): Promise<void> {
  const response = await fetch(file.url).catch(() => null)
  if (!response?.ok) {
    file.trouble = 'is missing'
    return
  }
  try {
    // Decoding resamples to the context's rate, and an offline context needs no device.
    const decoder = new OfflineAudioContext(2, 1, SAMPLE_RATE)
    file.recording = await measure(await decoder.decodeAudioData(await response.arrayBuffer()))
  } catch {
    file.trouble = 'cannot be played'
  }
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
      file.loaded = load(file).then(() => (file.trouble ? this.report() : undefined))
    }
  }

  /** Null where the clip should not be heard. */
  async recordingOf(name: ClipName): Promise<Recording | null> {
    const { replacedBy, silencedBy }: Clip = CLIPS[name]
    if (silencedBy && (await this.ownRecording(silencedBy))) return null
    return (replacedBy && (await this.ownRecording(replacedBy))) ?? this.builtInRecording(name)
  }

  private async ownRecording(sound: Sound): Promise<Recording | undefined> {
    const file = this.files.get(sound)
    await file?.loaded
    return file?.recording
  }

  private builtInRecording(name: ClipName): Promise<Recording> {
    const recording = this.builtIn.get(name) ?? render(CLIPS[name].score).then(measure)
    this.builtIn.set(name, recording)
    return recording
  }

  private report(): void {
    const problems: FileProblems = {}
    for (const [sound, { name, trouble }] of this.files) {
      if (trouble) problems[sound] = `“${name}” ${trouble}, so the built-in sound plays instead.`
    }
    this.onProblems(problems)
  }
}
