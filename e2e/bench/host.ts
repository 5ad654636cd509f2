import { expect } from './subject'

/** Sends the console's commands, each at the step that the desk shows. A word stands for a step with no fields. */
export async function send(app, ...commands) {
  for (const each of commands) {
    const refusal = await app.inPage(
      'console',
      (command) => {
        const at = Number(document.querySelector('[data-step]')?.dataset.step)
        return window.desk.send(['step', 'undo'].includes(command.type) ? { ...command, at } : command)
      },
      typeof each === 'string' ? step(each) : each,
    )
    expect(refusal, JSON.stringify(each)).toBeNull()
  }
}

export const step = (type, fields = {}) => ({ type: 'step', command: { type, ...fields } })
export const UNDO = { type: 'undo' }

export async function jumpTo(app, name) {
  await app.shows('console', '[data-step]')
  const segment = await app.inPage(
    'console',
    (name) =>
      [...document.querySelectorAll('[aria-label=Rundown] li')].findIndex((row) => row.innerText.includes(name)),
    name,
  )
  await send(app, step('jump', { segment }))
}

/** Times buzzes in a toss-up whose tiles are turning. Each is undone, so all are alike. */
export async function timeBuzzes(app, time, count) {
  await jumpTo(app, 'Toss-up')
  await send(app, 'show-puzzle')
  await app.inPage('board', () => Promise.allSettled(document.getAnimations().map(({ finished }) => finished)))
  const times = []
  while (times.length < count) {
    await send(app, 'start-tiles')
    times.push(await time(String(1 + (times.length % 3)), '[data-subject=buzz] .flood'))
    await send(app, UNDO, UNDO)
  }
  return times
}

/**
 * Runs on the console: plays on, a step a frame, to the finale, into the segment `until`, or round and round the rounds
 * until the show has `steps` steps. A round's first spin is seen to start; its wedges are then entered, to save time.
 */
async function playOn({ until, steps }) {
  if (!window.latestView) {
    await new Promise((resolve) => window.desk.subscribe(({ view }) => resolve((window.latestView = view))))
  }
  const frame = () => new Promise(requestAnimationFrame)
  async function act(command) {
    const at = window.latestView.show.step
    const refusal = await window.desk.send(command === 'undo' ? { type: 'undo', at } : { type: 'step', at, command })
    if (refusal && refusal.refused !== 'stale') throw new Error(`${JSON.stringify(command)}: ${refusal.message}`)
    await frame()
  }

  function choose({ prompt, seats, letters, wheel, tools, step }) {
    const offered = prompt.actions.map(({ command }) => command)
    const nth = (choices) => choices[step % choices.length]
    const buzzer = nth(seats.filter(({ canBuzz }) => canBuzz))
    const callable = letters.filter(({ allowed }) => allowed)
    const isRipe = letters.filter(({ called }) => called).length >= 7 || offered[0]?.type !== 'spin'
    if (offered.some(({ type }) => type === 'judge')) return { type: 'judge', verdict: 'right' }
    if (buzzer) return { type: 'buzz', seatId: buzzer.id }
    if (wheel && !isRipe) {
      const cash = wheel.flatMap(({ kind }, position) => (kind === 'cash' ? [position] : []))
      return { type: 'enter-wedge', position: nth(cash), third: 1 }
    }
    if (!tools.solve.whyNot) return { type: 'solve' }
    if (callable.length > 0) return { type: 'call-letter', letter: nth(callable).letter }
    return offered.find(({ type }) => type === 'skip-bonus-spin') ?? offered[0]
  }

  for (let spunIn; ;) {
    const { show } = window.latestView
    const { name } = show.rundown.find(({ state }) => state === 'current')
    if (show.isOver || show.step >= steps || (name === until && spunIn === name)) return show.step
    const command = choose(show)
    if (steps && name === 'Bonus round') {
      await act({ type: 'jump', segment: show.rundown.findIndex(({ name }) => name === 'Round 1') })
    } else if (!steps && command?.type === 'enter-wedge' && spunIn !== name) {
      spunIn = name
      await act({ type: 'spin' })
      await new Promise((resolve) => setTimeout(resolve, 200))
      await act('undo')
    } else await (command ? act(command) : frame())
  }
}

export async function play(app, goal = {}) {
  await app.shows('console', '[data-step]')
  return app.inPage('console', playOn, goal)
}
