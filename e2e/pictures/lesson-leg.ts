import { MAX_HINT_LENGTH } from '../../shared/puzzles'
import { expect } from '../support/wheelhouse'

const HINT = 'Whomever we welcome, we wave warmly with mammoth mittens. '.repeat(4).slice(0, MAX_HINT_LENGTH).trim()
const ANSWERS = [...'BCDFGH'].map((letter) => `${letter}AMMOTH WAVE SWAMPS WOMBAT WARM MEADOW BY MIDWEEK`)

/** What this leg puts on the board that is in no catalog. */
export const LESSON_WORDS = [HINT, 'Uroda', ...ANSWERS]

/** The longest hint, and a full page of the recap. */
export async function lesson({ content, remote, stop }) {
  await remote.send({ type: 'leave-show' })
  const text = ['category\tanswer\thint', ...ANSWERS.map((answer) => `Uroda\t${answer}\t${HINT}`)].join('\n')
  await remote.send({ type: 'import-text', text, sealed: false })
  await expect.poll(() => remote.refresh().then(() => remote.view.workshop.importing.progress)).toBeNull()
  await remote.send({ type: 'finish-import' })
  const packs = [remote.view.workshop.outcome.packId]
  await remote.send({
    type: 'new-show',
    names: content.players,
    preset: 'simple',
    length: 'lesson',
    minutes: 25,
    packs,
  })
  for (const index of ANSWERS.keys()) {
    await remote.step('go-on')
    await remote.step('show-puzzle')
    await remote.step('show-hint')
    if (index === 0 || index === ANSWERS.length - 1) await stop('hint')
    await remote.step('reveal-puzzle')
  }
  await remote.step('go-on')
  await stop('recap')
}
