import { expect, test } from '../support/wheelhouse'
import { openRound } from './round'

test.use({ economies: { paint: true, sound: true } })

/** Runs on the board: notes what can be seen in every frame from now on. */
function film() {
  const isSeen = (element) => element.checkVisibility({ opacityProperty: true, visibilityProperty: true })
  const seen = (selector) => [...document.querySelectorAll(selector)].filter(isSeen)
  const frames = (window.film = [])
  requestAnimationFrame(function note() {
    if (window.film !== frames) return
    frames.push({
      text: seen('.words')
        .map(({ textContent }) => textContent)
        .join(' | '),
      // A screen reader is told these even while they cannot be seen.
      spoken: [...document.querySelectorAll('[role=status], .podium')]
        .map(({ textContent }) => textContent)
        .join(' | '),
      scene: document.querySelector('[data-scene]').dataset.scene,
      onTurn: document.querySelector('.podium[data-status=turn]')?.ariaLabel,
      isWheelTurning: document.getAnimations().some(({ id }) => id === 'spin'),
      unturnedTiles: document.querySelectorAll('.moving-tile').length - seen('.moving-tile .front').length,
      moment: document.querySelector('[data-moment]')?.dataset.moment,
    })
    requestAnimationFrame(note)
  })
}

/** The frames from before `act` until one in which `isOver`. */
async function framesOf({ board }, act, isOver) {
  await board.evaluate(film)
  await act()
  const latest = () => board.evaluate(() => window.film.at(-1))
  await expect.poll(async () => isOver((await latest()) ?? { text: '' }), { intervals: [100] }).toBeTruthy()
  return board.evaluate(() => window.film)
}

/** No frame tells the outcome until the last one in which the room `waits`, and a later one does. */
function expectSuspense(frames, waits, outcome) {
  const end = frames.findLastIndex(waits) + 1
  const tells = ({ text, spoken }) => outcome.test(`${text} | ${spoken}`)
  expect(frames.filter(waits).length, 'frames of waiting').toBeGreaterThan(2)
  expect(frames.slice(0, end).filter(tells)).toEqual([])
  expect(frames.slice(end).some(tells), `${outcome} is told afterwards`).toBe(true)
}

const firstWith = (frames, pattern) => frames.findIndex(({ text }) => pattern.test(text))

/** Runs on the console: notes what the desk and its miniature say after every change. */
function noteDesk() {
  const PARTS = '[aria-label="Next step"], [aria-label=Log], li[aria-label], .monitor :is(.desk, .result)'
  window.notes = []
  new MutationObserver(() => {
    const text = [...document.querySelectorAll(PARTS)].map((part) => part.textContent).join(' ')
    window.notes.push({ isSpinning: window.latestView.board.clock?.name === 'spin', text })
  }).observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true })
}

test('a spin and a letter typed ahead: the wheel stops, tiles turn, the sum comes, and then the money', async ({
  app,
}) => {
  const remote = await openRound(app)
  await app.console.evaluate(noteDesk)
  // Together, so that the letter is sure to arrive during the spin.
  const spinAndCall = () =>
    app.console.evaluate(async (at) => {
      await window.desk.send({ type: 'step', at, command: { type: 'spin' } })
      await window.desk.send({ type: 'step', at: at + 1, command: { type: 'call-letter', letter: 'T' } })
    }, remote.view.show.step)
  const frames = await framesOf(app, spinAndCall, ({ text }) => /Ann \| \$[1-9]/.test(text) && /Bo/.test(text))

  const RESULT = /\$[1-9]|5 T's|landed/
  expectSuspense(frames, ({ isWheelTurning }) => isWheelTurning, RESULT)
  expectSuspense(frames, ({ unturnedTiles }) => unturnedTiles > 0, /5 T's|Ann\$[1-9]/)
  expect(frames[firstWith(frames, /5 T's/)].text).toMatch(/Ann \| \$0/)

  const notes = await app.console.evaluate(() => window.notes)
  const whileSpinning = notes.filter(({ isSpinning }) => isSpinning)
  expect(whileSpinning.length).toBeGreaterThan(0)
  for (const { text } of whileSpinning) expect(text).not.toMatch(RESULT)
  expect(notes.at(-1).text).toMatch(RESULT)
})

test('a Bankrupt drains the victim before the next seat is lit, and a Mystery and an envelope keep their secret', async ({
  app,
}) => {
  const remote = await openRound(app, 'Round 2')
  await remote.step('correct-seat', { seatId: 0, roundMoney: 4200 })

  await test.step('Bankrupt', async () => {
    const frames = await framesOf(
      app,
      () => remote.landOn('bankrupt'),
      ({ onTurn }) => onTurn === 'Bo',
    )
    const onVictim = frames.filter(({ moment }) => moment === 'bankrupt')
    const sums = onVictim.map(({ text }) => Number(/\$([\d,]+)/.exec(text)[1].replace(',', '')))
    expect([sums.at(0), sums.at(-1)]).toEqual([4200, 0])
    expect(sums).toEqual(sums.toSorted((a, b) => b - a))
    expect(new Set(onVictim.map(({ onTurn }) => onTurn))).toEqual(new Set(['Ann']))
    expectSuspense(frames, ({ moment }) => moment === 'bankrupt', /Bo's turn/)
  })

  // One wedge hides the prize and the other a Bankrupt.
  for (const nth of [0, 1]) {
    await test.step('Mystery', async () => {
      await remote.landOn('mystery', nth)
      await remote.hit()
      const frames = await framesOf(
        app,
        () => remote.step('answer-offer', { accept: true }),
        ({ text, moment }) => moment && !text.includes('?'),
      )
      const shot = frames.filter(({ moment }) => moment).map((frame) => ({ ...frame, spoken: '' }))
      expectSuspense(shot, ({ text }) => text.includes('?'), /Bankrupt|\$10,000/)
      // The letter's $5,000 may still be counting up.
      const told = frames.filter(({ moment }) => moment).map(({ spoken, onTurn }) => `${onTurn} ${spoken}`)
      for (const each of told) expect(each).toMatch(/^Bo .*Bo\$([1-5],)?\d+Total.*Keep it/)
      expect(told.at(-1)).toContain('Bo$5,000')
      for (let step = 0; step < 3; step++) await remote.undo()
    })
  }

  await test.step('envelope', async () => {
    await remote.step('correct-seat', { seatId: 0, total: 700 })
    await remote.jumpTo('Bonus round')
    for (const type of ['skip-bonus-spin', 'show-puzzle', 'give-letters']) await remote.step(type)
    while (remote.view.show.letters.some(({ allowed }) => allowed)) await remote.call(() => true)
    await remote.step('turn-picks')
    await remote.answer('right')
    const open = async () => {
      await app.keys('Space')
      await expect(app.board.locator('[data-scene=sealed-envelope]')).toBeAttached()
      await remote.step('open-envelope')
    }
    const frames = await framesOf(app, open, ({ spoken }) => /Ann\$\d+,/.test(spoken))
    const prize = new RegExp(remote.view.board.scene.prize.value.toLocaleString('en'))
    const shownAt = firstWith(frames, prize)
    expect(frames.slice(0, shownAt).filter(({ scene }) => scene === 'envelope').length).toBeGreaterThan(2)
    for (const { text, spoken } of frames.slice(0, shownAt)) expect(`${text} ${spoken}`).not.toMatch(/\d,\d{3}/)
  })
})
