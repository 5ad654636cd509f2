import { economise } from '../support/economies'
import { expect, test, UNPAINTED } from '../support/wheelhouse'
import { BOARD_SIZES, CONSOLE_SIZE, resize } from './camera'
import { ORDINARY, WORST } from './content'
import { LEGS } from './legs'
import { lesson, LESSON_WORDS } from './lesson-leg'
import { openRound } from './round'
import { room, ROOM_NAMES } from './room-leg'
import { SIDE_LEGS, SIDE_NAMES } from './side-legs'
import { LONGEST_LANGUAGE, strayWordsIn } from './stray-words'
import { textFaults } from './text-faults'
import { tour } from './tour'

// The tour begins by looking for the logo in the console's miniature of the board.
test.use({ economies: { ...UNPAINTED.economies, monitor: false } })

/** The checker passes over the miniature, which is as slow to lay out as the board itself. */
const dropMonitor = (app) => app.console.evaluate(economise, UNPAINTED.economies)

const inLongest = (content) => ({ ...content, branding: { ...content.branding, language: LONGEST_LANGUAGE } })

const inLarge = (content) => ({ ...content, options: { largePrint: true } })

// A theme changes only colours, so each content needs one.
for (const [where, content, theme, legs] of [
  ['a show with ordinary content', ORDINARY, 'studio', LEGS],
  ['a show with the worst content, in the longest language', inLongest(WORST), 'contrast', LEGS],
  ['a show and a lesson in large print', inLarge(inLongest(WORST)), 'studio', [...LEGS, lesson]],
  ['teams and the side games, in the longest language', inLongest(ORDINARY), 'festive', SIDE_LEGS],
  ['the whole room’s scenes, with the worst content in the longest language', inLongest(WORST), 'studio', [room]],
]) {
  test(`no text is clipped, off screen, overlapping or untranslated anywhere in ${where}`, async ({ app }) => {
    test.slow()
    const sizes = { board: [...BOARD_SIZES], console: [CONSOLE_SIZE] }
    const { language } = content.branding
    const strayWords = language ? strayWordsIn(language, [content, SIDE_NAMES, ROOM_NAMES, LESSON_WORDS]) : () => []
    const firstSeenAt = {}

    async function visit(stop, roles) {
      if (stop === 'home') await dropMonitor(app)
      for (const text of await strayWords(app.board)) firstSeenAt[`board, untranslated: ${text}`] ??= stop
      for (const role of roles) {
        // Back and forth, which saves a resize at each stop.
        for (const size of sizes[role].reverse()) {
          await resize(app[role], size)
          for (const fault of await app[role].evaluate(textFaults))
            firstSeenAt[`${role}, ${fault}`] ??= `${stop} at ${size.width}x${size.height}`
        }
      }
    }

    await tour(app, content, theme, visit, legs)
    expect(firstSeenAt).toEqual({})
  })
}

test('the checker finds each kind of fault, and allows an ellipsis with a title and a scrolling list', async ({
  app,
}) => {
  await openRound(app)
  const ELLIPSIS = 'width: 60px; overflow: hidden; text-overflow: ellipsis'
  const CASES = [
    ['width: 60px; overflow: hidden', '', ['clipped: Planted words']],
    ['height: 12px; overflow: clip', '', ['clipped: Planted words']],
    [ELLIPSIS, '', ['clipped: Planted words']],
    [ELLIPSIS, 'Planted', ['clipped: Planted words']],
    [ELLIPSIS, 'Planted words', []],
    ['height: 12px; overflow: auto', '', []],
    ['width: 60px; background: red', '', ['spills: Planted words']],
  ]
  const plant = ({ parent, css, title }) => {
    document.querySelector('#planted')?.remove()
    const element = Object.assign(document.createElement('div'), { id: 'planted', textContent: 'Planted words', title })
    element.style.cssText = `position: absolute; top: 0; left: 0; font-size: 20px; white-space: nowrap; ${css}`
    document.querySelector(parent).append(element)
  }
  const faultsWith = async (page, parent, css, title = '') => {
    await page.evaluate(plant, { parent, css, title })
    return page.evaluate(textFaults)
  }

  for (const [css, title, faults] of CASES) expect(await faultsWith(app.board, 'body', css, title), css).toEqual(faults)
  expect(await faultsWith(app.board, '[aria-label=Bo]', 'top: 20px; left: 170px')).toEqual([
    'overlap: Bo / Planted words',
  ])
  expect(await faultsWith(app.board, '.stage', 'left: 40px; top: 400px')).toEqual([
    'outside the safe margin: Planted words',
  ])
  await resize(app.console, CONSOLE_SIZE)
  await app.console.evaluate(() => {
    for (const element of [document.documentElement, document.body]) element.style.overflow = 'visible'
  })
  expect(await faultsWith(app.console, 'body', 'top: 900px')).toEqual(
    expect.arrayContaining(['off screen: Planted words', 'the page scrolls']),
  )
})
