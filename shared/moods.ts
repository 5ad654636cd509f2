import type { Scene } from './board-view'

/** Each kind of segment has its own light and its own music. */
export type Mood = 'gala' | 'studio' | 'toss-up' | 'express' | 'final-spin' | 'bonus' | 'everyone' | 'break' | 'water'

const SCENE_MOODS: Record<Exclude<Scene['kind'], 'puzzle' | 'card'>, Mood> = {
  blank: 'studio',
  'test-card': 'studio',
  'buzzer-check': 'toss-up',
  join: 'everyone',
  leaderboard: 'everyone',
  draw: 'everyone',
  title: 'gala',
  interviews: 'studio',
  slide: 'studio',
  categories: 'bonus',
  'bonus-wheel': 'bonus',
  'sealed-envelope': 'bonus',
  envelope: 'bonus',
  standings: 'break',
  recap: 'break',
  finale: 'gala',
  solo: 'studio',
  'word-drop': 'water',
}

export function moodOf(scene: Scene): Mood {
  if (scene.kind !== 'puzzle' && scene.kind !== 'card') return SCENE_MOODS[scene.kind]
  return !scene.mode || scene.mode === 'round' ? 'studio' : scene.mode
}
