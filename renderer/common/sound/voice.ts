import { clipOf, type Play } from './clips'
import { gainFor } from './loudness'
import type { MixerNodes } from './mixer'
import type { Recording } from './recording'

/** Entering or leaving in the middle of a sound takes this long, or it would click. */
const EDGE_SECONDS = 0.012

export interface Voice {
  ended: Promise<void>
  fadeOut(seconds: number): void
}

/** Sounds one recording at its clip's loudness. `play.atMs` counts from `zero`, on the context's clock. */
export function startVoice(mix: MixerNodes, recording: Recording, play: Play, zero = mix.context.currentTime): Voice {
  const { context, buses } = mix
  const { bus, loudness } = clipOf(play.clip)
  const { buffer, leadIn, loops } = recording
  const level = gainFor(recording, loudness) * (play.gain ?? 1)
  const due = zero + play.atMs / 1000
  const start = Math.max(context.currentTime, due)
  const missed = play.keepsTime ? start - due : 0

  const source = new AudioBufferSourceNode(context, { buffer, loop: loops, playbackRate: play.rate ?? 1 })
  const fadeIn = play.fadeInMs ? play.fadeInMs / 1000 : missed > 0 ? EDGE_SECONDS : 0
  const shape = new GainNode(context, { gain: fadeIn > 0 ? 0 : level })
  const fader = new GainNode(context)
  source.connect(shape).connect(fader).connect(buses[bus])
  if (fadeIn > 0) shape.gain.setValueAtTime(0, start).linearRampToValueAtTime(level, start + fadeIn)
  source.start(start, loops ? missed % buffer.duration : leadIn + missed)

  if (play.forMs !== undefined) {
    const end = Math.max(start + EDGE_SECONDS, due + play.forMs / 1000)
    const release = Math.max(EDGE_SECONDS, Math.min(0.3, play.forMs / 10_000))
    shape.gain.setValueAtTime(level, end).linearRampToValueAtTime(0, end + release)
    source.stop(end + release)
  }

  return {
    ended: new Promise((resolve) => {
      source.onended = () => {
        fader.disconnect()
        resolve()
      }
    }),
    fadeOut(seconds) {
      const now = context.currentTime
      const end = now < start ? now : now + Math.max(EDGE_SECONDS, seconds)
      const from = fader.gain.value
      fader.gain.cancelScheduledValues(now).setValueAtTime(from, now).linearRampToValueAtTime(0, end)
      source.stop(end)
    },
  }
}
