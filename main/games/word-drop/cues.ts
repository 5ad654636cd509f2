import { WATER_ROWS, type WordDropCue } from '@shared/word-drop'
import type { Run } from '../../engine/games/word-drop/run'

/** The sounds for one step of a run. */
export function cuesBetween(before: Run, after: Run): WordDropCue[] {
  const [was, now] = [before.phase, after.phase]
  const cues: WordDropCue[] = []
  if (was.name === 'falling' && after.well !== before.well) {
    const load = after.well.entries().filter(([{ x }]) => x === was.place.x).length
    cues.push({ kind: 'word-drop', event: after.rules.shape.water && load <= WATER_ROWS + 1 ? 'splash' : 'land' })
  } else if (was.name === 'falling' && now.name === 'falling' && was.place.x !== now.place.x) {
    cues.push({ kind: 'word-drop', event: 'move' })
  }
  if (now.name === 'clearing' && after.found !== before.found) {
    const letters = Math.max(...now.matches.map(({ word }) => word.length))
    cues.push({ kind: 'word-drop', event: 'clear', letters, chain: now.chain })
  }
  if (now.name === 'over' && was.name !== 'over') cues.push({ kind: 'word-drop', event: now.ending })
  return cues
}
