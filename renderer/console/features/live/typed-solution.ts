import type { Scene } from '@shared/board-view'
import { ref } from 'vue'
import { answerOf, EMPTY_DRAFT, erase, typeKey, type Draft } from '../../../common/tiles/draft'
import { useConsole } from '../../core/store'

/**
 * What the host has typed for the judge. It is kept here, since keys can come before its field has the focus. On one
 * screen it is the keys as they were pressed, with `\b` for a backspace.
 */
export const solution = ref('')

const tilesOf = (scene: Scene) => (scene.kind === 'puzzle' ? scene.tiles : [])

const draftOf = (scene: Scene): Draft =>
  [...solution.value].reduce(
    (draft, key) => (key === '\b' ? erase(draft, tilesOf(scene)) : typeKey(draft, tilesOf(scene), key)),
    EMPTY_DRAFT,
  )

export function pencilledIn(scene: Scene) {
  const { typed } = draftOf(scene)
  return tilesOf(scene).flatMap(({ index, shown }) => (shown ? [] : { index, letter: typed[index] ?? null }))
}

export function checkSolution(): unknown {
  const store = useConsole()
  const { scene } = store.view.board
  if (store.view.oneScreen !== 'on') return store.step({ type: 'judge-typed', solution: solution.value })
  if (pencilledIn(scene).some(({ letter }) => letter === null))
    return store.remarkOn('Fill every tile, or press Wrong.')
  return store.step({ type: 'judge-typed', solution: answerOf(draftOf(scene), tilesOf(scene)) })
}
