import { expect, test } from 'vitest'
import { assetOf, logo } from './testing/media'
import { TestEditor } from './testing/test-editor'

const RIGHT = ['solve', { type: 'judge', verdict: 'right' }]
const lastCues = (app) => app.boardMessages.at(-1).cues

async function withEspresso(change = undefined) {
  const app = new TestEditor()
  const picture = await assetOf(app, 'picture', 'espresso.svg', logo())
  const prize = { name: 'An espresso machine', value: 400, picture, description: 'With a year of beans' }
  const plan = app.planWith(undefined, (plan) => {
    plan.prizes = [prize]
    change?.(plan, prize)
  })
  return { app, plan, seen: { ...prize, picture: `/media/${picture.file}` } }
}

test.each([
  [true, 400],
  [false, 0],
])('where prizes count is %s, one that is won fills the board and adds %d', async (prizesCount, value) => {
  const { app, plan, seen } = await withEspresso((plan) => (plan.rules.prizesCount = prizesCount))
  app
    .goLive({ plan })
    .play({ type: 'jump', segment: 2 }, 'show-puzzle', { type: 'give-token', seatId: 0, kind: 'prize' })
  expect(lastCues(app)).toMatchObject([{ kind: 'token', picture: seen.picture }])
  app.play(...RIGHT)
  expect(lastCues(app)).toMatchObject([
    { kind: 'solve', prizes: [seen.name] },
    { kind: 'prize', seatIds: [0], prize: { ...seen, value } },
  ])
  expect(app.board.podiums[0]).toMatchObject({ total: value, tokens: [{ picture: seen.picture }] })
})

test('an envelope shows its picture only once it is open, and need not count', async () => {
  const { app, plan, seen } = await withEspresso((plan, prize) => {
    plan.envelopes = [{ ...prize, count: 24 }]
    plan.rules.prizesCount = false
  })
  app.goLive({ plan }).play({ type: 'correct-seat', seatId: 1, total: 5 }, { type: 'jump', segment: 3 })
  app.play(
    'skip-bonus-spin',
    'show-puzzle',
    'give-letters',
    ...[...'BCDA'].map((letter) => ({ type: 'call-letter', letter })),
  )
  app.play('turn-picks', 'start-clock', ...RIGHT, 'bring-envelope')
  expect(JSON.stringify([app.boardMessages, app.view.show])).not.toMatch(/espresso|beans|media/i)
  expect(app.play('open-envelope').board.scene.prize).toEqual({ ...seen, value: 0 })
  expect(app.board.podiums[1].total).toBe(5)
})

test('each place gets its prize as it is announced, and equals each have it', async () => {
  const awards = ['A trip', 'A hamper', 'A mug'].map((name) => ({ name, value: 0 }))
  const { app, plan } = await withEspresso((plan) => (plan.awards = awards))
  app.goLive({ plan }, ['Ann', 'Bo', 'Cy', 'Di'])
  app.play(...[9, 5, 1, 1].map((total, seatId) => ({ type: 'correct-seat', seatId, total })), {
    type: 'jump',
    segment: 4,
  })
  const prizesOf = () =>
    lastCues(app).flatMap(({ kind, seatIds, prize }) => (kind === 'prize' ? `${seatIds} ${prize.name}` : []))
  expect([prizesOf(), ...awards.map(() => app.play('go-on') && prizesOf())]).toEqual([
    [],
    ['2,3 A mug'],
    ['1 A hamper'],
    ['0 A trip'],
  ])
  expect(app.view.show.prompt.say).toContain('The prize: a trip!')
  app.do('leave-show')
  const { standings } = app.ask('results', { showId: app.view.home.shows[0].id })
  expect(standings.map(({ total, prizes }) => `${total} ${prizes}`)).toEqual([
    '9 A trip',
    '5 A hamper',
    '1 A mug',
    '1 A mug',
  ])
})

test('the check warns of samples that can be won beside the host’s own prizes, and only then', async () => {
  const { app, plan } = await withEspresso()
  const warnings = (plan) =>
    app.ask('check', { preset: '', plan }).findings.map(({ about, text }) => `${about}: ${text}`)
  expect(warnings(plan)).toEqual([
    expect.stringMatching(/^cars: The ½ Car can still win a sample prize: “/),
    expect.stringMatching(/^envelopes: An envelope can still win a sample prize: “.*” and “/),
  ])
  expect(warnings(app.planWith(undefined))).toEqual([])
  const cleared = app.planWith(undefined, (plan) => {
    plan.prizes = [{ name: 'A mug', value: 5 }]
    plan.envelopes = [{ value: 5, count: 24 }]
    plan.rules.specials = ['prize']
  })
  expect(warnings(cleared)).toEqual([])
})
