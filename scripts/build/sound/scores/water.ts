import { whoosh } from '../synth/drums'
import { slideWhistle } from '../synth/instruments'
import { lasting } from '../synth/score'

/** Spray, and a few bubbles after it. A bubble is a note that rises as it bursts. */
export const splash = lasting(1.1, (channel) => {
  whoosh(channel(0.3, 0, 0.2), 0, 0.07, 3200, 1100)
  for (const [index, hz] of [260, 470, 380, 640].entries()) {
    const bubbles = channel(0.4 - index * 0.06, index % 2 ? 0.3 : -0.3, 0.2)
    slideWhistle(bubbles, index * 0.085, hz, [[hz * 2.3, 0.075]])
  }
})
