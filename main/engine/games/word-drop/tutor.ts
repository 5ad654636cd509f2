import type { Tips } from './rules'
import type { Run, Steer } from './run'

/** The tutorial plays itself: once a letter is in sight, it is moved to its column in the word. */
export function tutorsMove({ phase, deal }: Run): Steer | null {
  if (phase.name !== 'falling' || phase.place.y === 0) return null
  const column = deal.used - 1
  if (phase.place.x === column) return null
  return phase.place.x > column ? 'left' : 'right'
}

export function tipAt({ phase, lettersDealt }: Run): keyof Tips | null {
  if (phase.name === 'clearing') return 'match'
  if (phase.name !== 'falling') return null
  return lettersDealt === 1 ? 'goal' : 'controls'
}
