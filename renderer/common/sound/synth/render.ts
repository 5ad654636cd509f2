import { openAudioGraph, SAMPLE_RATE, type OpenChannel } from './audio-graph'
import { Scheduler } from './scheduler'

export interface Score {
  seconds: number
  loops: boolean
  perform(channel: OpenChannel): void
}

export const lasting = (seconds: number, perform: Score['perform']): Score => ({ seconds, loops: false, perform })
export const looping = (seconds: number, perform: Score['perform']): Score => ({ seconds, loops: true, perform })

const LOOP_TAIL_SECONDS = 1.5
const FADED_SHARE = 0.12

const channelsOf = (buffer: AudioBuffer) => [buffer.getChannelData(0), buffer.getChannelData(1)]

function fadeOut(buffer: AudioBuffer): AudioBuffer {
  const fade = Math.round(Math.min(buffer.length * FADED_SHARE, SAMPLE_RATE / 2))
  for (const samples of channelsOf(buffer)) {
    const tail = samples.subarray(-fade)
    tail.set(tail.map((sample, index) => sample * (1 - (index + 1) / fade) ** 2))
  }
  return buffer
}

/** Mixes the tail that rings past the end into the beginning, so that the loop has no gap. */
function wrapAround(buffer: AudioBuffer, length: number): AudioBuffer {
  const loop = new AudioBuffer({ length, numberOfChannels: 2, sampleRate: SAMPLE_RATE })
  channelsOf(buffer).forEach((samples, channel) => {
    samples.set(samples.subarray(length).map((sample, index) => sample + (samples[index] ?? 0)))
    loop.copyToChannel(samples, channel)
  })
  return loop
}

/** Synthesis runs once, off the main thread. From then on a cue costs no more to play than a file. */
export async function render({ seconds, loops, perform }: Score): Promise<AudioBuffer> {
  const length = Math.round(seconds * SAMPLE_RATE)
  const context = new OfflineAudioContext(2, length + (loops ? LOOP_TAIL_SECONDS * SAMPLE_RATE : 0), SAMPLE_RATE)
  const scheduler = new Scheduler()
  perform(openAudioGraph(context, scheduler))
  const buffer = fadeOut(await scheduler.render(context))
  return loops ? wrapAround(buffer, length) : buffer
}
