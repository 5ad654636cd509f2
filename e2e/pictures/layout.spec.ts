import { economise } from '../support/economies'
import { expect, test, THREE, UNPAINTED } from '../support/wheelhouse'
import { BOARD_SIZES, CONSOLE_SIZE, resize } from './camera'
import { ORDINARY, WORST } from './content'
import { textFaults } from './text-faults'
import { settle } from './time'
import { tour } from './tour'

// The tour begins by looking for the logo in the console's miniature of the board.
test.use({ economies: { ...UNPAINTED.economies, monitor: false } })

/** The checker passes over the miniature, which is as slow to lay out as the board itself. */
const dropMonitor = (app) => app.console.evaluate(economise, UNPAINTED.economies)

// A theme changes only colours, so each content needs one.
for (const [content, theme] of [
  [ORDINARY, 'studio'],
  [WORST, 'contrast'],
]) {
  test(`no text is clipped, off screen or overlapping anywhere in a show with ${content.name} content`, async ({
    app,
  }) => {
    test.slow()
    const sizes = { board: [...BOARD_SIZES], console: [CONSOLE_SIZE] }
    const firstSeenAt = {}

    await tour(app, content, theme, async (stop, roles) => {
      if (stop === 'home') await dropMonitor(app)
      for (const role of roles) {
        // Back and forth, which saves a resize at each stop.
        for (const size of sizes[role].reverse()) {
          await resize(app[role], size)
          for (const fault of await app[role].evaluate(textFaults))
            firstSeenAt[`${role}, ${fault}`] ??= `${stop} at ${size.width}x${size.height}`
        }
      }
    })
    expect(firstSeenAt).toEqual({})
  })
}

test('the checker finds each kind of fault, and allows an ellipsis with a title and a scrolling list', async ({
  app,
}) => {
  await app.launch(...THREE)
  await settle(app.board)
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
  await resize(app.console, CONSOLE_SIZE)
  await app.console.evaluate(() => {
    for (const element of [document.documentElement, document.body]) element.style.overflow = 'visible'
  })
  expect(await faultsWith(app.console, 'body', 'top: 900px')).toEqual(
    expect.arrayContaining(['off screen: Planted words', 'the page scrolls']),
  )
})
