import type { BoardView, Scene } from '@shared/board-view'
import { moodOf, type Mood } from '@shared/moods'
import type { ClipName } from './clips'

/** A toss-up's music follows its clock, and the title and the finale have the theme. */
const BEDS: Record<Mood, ClipName | null> = {
  studio: 'bed',
  express: 'express-bed',
  'final-spin': 'final-spin-bed',
  bonus: 'bonus-bed',
  everyone: 'everyone-bed',
  break: 'break-bed',
  'toss-up': null,
  gala: null,
  water: null,
}

/** The theme may still ring over a card, and an envelope has its drum roll and then its fanfare. */
const WITHOUT_BED: Scene['kind'][] = ['blank', 'test-card', 'card', 'sealed-envelope', 'envelope', 'solo']

/** The music to talk over. It comes from the view alone, so that it is right after a pause, an undo or a reload. */
export function bedFor({ scene, clock }: BoardView): ClipName | null {
  const isOver = scene.kind === 'puzzle' && scene.outcome !== null
  if (scene.kind === 'slide' && scene.video) return null
  const isPaused = clock?.running === false
  // The bonus clock has its own music.
  if (isOver || isPaused || clock?.name === 'bonus' || WITHOUT_BED.includes(scene.kind)) return null
  return BEDS[moodOf(scene)]
}
