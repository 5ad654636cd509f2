import type { Channel } from './parts'

/** Opens one instrument's channel. `pan` runs from -1 to 1, and `wet` is the share sent to the reverb. */
export type OpenChannel = (level: number, pan: number, wet: number) => Channel

/** Every note of a clip. It is all data, so that the build can tell whether a clip has changed. */
export interface Score {
  seconds: number
  loops: boolean
  isMono?: true
  channels: (Channel & { level: number; pan: number; wet: number })[]
}

export function lasting(seconds: number, write: (channel: OpenChannel) => void): Score {
  const channels: Score['channels'] = []
  write((level, pan, wet) => {
    const channel = { level, pan, wet, notes: [] }
    channels.push(channel)
    return channel
  })
  return { seconds, loops: false, channels }
}

export const looping = (...score: Parameters<typeof lasting>): Score => ({ ...lasting(...score), loops: true })
