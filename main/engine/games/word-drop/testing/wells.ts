import { Grid } from '../../../grid/grid'
import { Vector } from '../../../grid/vector'
import { dueIn, elapse, startRun, steer } from '../run'

/** Rows from the top, parted by spaces, with a dot for no letter. */
export function wellOf(picture) {
  const rows = picture.split(' ')
  const letters = rows.flatMap((row, y) =>
    [...row].flatMap((letter, x) => (letter === '.' ? [] : [[new Vector(x, y), { id: -1 - x - y * 100, letter }]])),
  )
  return Grid.of(rows[0].length, rows.length, letters)
}

export function pictureOf(well) {
  const cells = well.places().map((place) => well.topAt(place)?.letter ?? '.')
  return Array.from({ length: well.height }, (_, y) => cells.slice(y * well.width, (y + 1) * well.width).join('')).join(
    ' ',
  )
}

/** A run on this well, which deals these letters in order and knows only these words. */
export function runOn(picture, letters, words, { water = false, shortest = 3, ...rules } = {}) {
  const well = wellOf(picture)
  const shape = { width: well.width, height: well.height, water }
  const lexicon = { words: new Set(words.split(' ')), shortest }
  const dealer = { kind: 'words', words: [letters], inOrder: true }
  return { ...startRun({ shape, stepMs: 1000, lexicon, dealer, goal: null, limitMs: null, ...rules }, 1), well }
}

/** Waits until the next letter falls, or the run is over. */
export function playedOut(run) {
  return ['falling', 'over'].includes(run.phase.name) ? run : playedOut(elapse(run, dueIn(run)))
}

/** Steers as a person might, with `thinkMs` before each key, and then drops the letter. */
export function droppedIn(run, column, thinkMs = 0) {
  const { id } = run.phase.letter
  const isFalling = () => run.phase.name === 'falling' && run.phase.letter.id === id
  for (let keys = Math.abs(column - run.phase.place.x); keys > 0 && isFalling(); keys--) {
    run = elapse(run, thinkMs)
    if (isFalling()) run = steer(run, column < run.phase.place.x ? 'left' : 'right')
  }
  return playedOut(isFalling() ? steer(run, 'drop') : run)
}
