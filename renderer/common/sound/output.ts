import type { Mixer } from '@shared/sound'
import { findOutput, listOutputs, type Device } from './devices'
import { buildMixer, type Levels, type MixerNodes } from './mixer'
import { SAMPLE_RATE } from './recording'

/** TypeScript's DOM library does not have these yet, nor do Safari and Firefox. */
type RoutableContext = AudioContext & { sinkId: unknown; setSinkId?(id: string): Promise<void> }

const SYSTEM_OUTPUT = ''
const NO_OUTPUT = 'No sound output is working. Check the speakers and the system’s sound settings.'
const fallenBack = ({ label }: Device, trouble: string) =>
  `“${label}” ${trouble}, so sound goes to the system’s output.`

/** On Linux, Chromium may notice that an output has come or gone only when it is asked for the list. */
const DEVICE_POLL_MS = 3000

const LEVELS = ['volume', 'music', 'beds', 'effects', 'muted'] as const

/** The audio context and its device. It opens on first use, and can be suspended between sounds. */
export class Output {
  private opened: { context: RoutableContext; mixer: MixerNodes } | null = null
  private levels: Levels = { volume: 1, music: 1, beds: 1, effects: 1, muted: false }
  private device: Device | null = null
  private routing = Promise.resolve()
  private isWanted = false
  private devicePoll: ReturnType<typeof setInterval> | undefined

  constructor(private readonly onProblem: (problem: string | null) => void) {
    navigator.mediaDevices?.addEventListener('devicechange', () => this.reroute())
    // A browser holds a context back until it is resumed within a click or a key.
    for (const type of ['click', 'keydown']) addEventListener(type, () => this.resumeIfWanted(), { capture: true })
  }

  configure({ device, volume, music, beds, effects, muted }: Mixer): void {
    const levels = { volume, music, beds, effects, muted }
    if (LEVELS.some((name) => levels[name] !== this.levels[name])) {
      this.levels = levels
      this.opened?.mixer.setLevels(levels)
    }
    if (device?.id !== this.device?.id || device?.label !== this.device?.label) {
      this.device = device && { id: device.id, label: device.label }
      clearInterval(this.devicePoll)
      if (device) this.devicePoll = setInterval(listOutputs, DEVICE_POLL_MS)
      this.reroute()
    }
  }

  /** Resolves once the context runs on the right device. */
  async wake(): Promise<MixerNodes> {
    this.isWanted = true
    const { context, mixer } = this.open()
    await this.routing
    // Resume even a running context, since a suspend may be pending.
    await context.resume()
    return mixer
  }

  sleep(): void {
    this.isWanted = false
    this.opened?.context.suspend().catch(() => undefined)
  }

  private resumeIfWanted(): void {
    if (this.isWanted) this.opened?.context.resume().catch(() => undefined)
  }

  private open() {
    if (this.opened) return this.opened
    try {
      const context = new AudioContext({ sampleRate: SAMPLE_RATE }) as RoutableContext
      this.opened = { context, mixer: buildMixer(context, this.levels) }
      context.addEventListener('error', () => (context.sinkId ? this.reroute() : this.onProblem(NO_OUTPUT)))
      if (this.device) this.reroute()
      return this.opened
    } catch (error) {
      this.onProblem(NO_OUTPUT)
      throw error
    }
  }

  /** One change at a time, so that the last choice wins. */
  private reroute(): void {
    this.routing = this.routing
      .then(() => this.route())
      .catch(() => NO_OUTPUT)
      .then((problem) => {
        // Chromium suspends a context whose device is pulled out.
        this.resumeIfWanted()
        this.onProblem(problem)
      })
  }

  private async route(): Promise<string | null> {
    const chosen = this.device
    const found = chosen && findOutput(chosen, await listOutputs())
    try {
      await this.sendTo(found?.id ?? SYSTEM_OUTPUT)
      return chosen && !found ? fallenBack(chosen, 'is not connected') : null
    } catch {
      await this.sendTo(SYSTEM_OUTPUT)
      return chosen && fallenBack(chosen, 'cannot be used')
    }
  }

  private async sendTo(id: string): Promise<void> {
    const context = this.opened?.context
    if (context?.setSinkId && context.sinkId !== id) await context.setSinkId(id)
  }
}
