import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { TestEditor } from './testing/test-editor'

const wordOf = (number) => `${'ABCDEFGH'[number % 8]}${'KLMNOPRS'[number >> 3]}A`
const answerOf = (number) => `LA CASA ${wordOf(number)}${number % 5 === 0 ? ' DEL SOL' : ''}`

async function withPhrases(count, sealed = false) {
  const app = new TestEditor()
  const rows = Array.from({ length: count }, (_, number) => `${answerOf(number)};<Clue> ${number} &lt;i&gt;`)
  await app.preview('import-text', { text: ['Frase;Pista', ...rows].join('\n'), sealed })
  const { packId } = app.do('finish-import')
  return { app, lesson: { preset: 'tv', length: 'lesson', packs: [packId] } }
}

test('phrases with no category get one in the language of the show', async () => {
  const app = new TestEditor()
  await app.preview('import-text', { text: 'Buenos días\nHasta mañana', sealed: false, language: 'es' })
  expect(app.view.workshop.importing.preview.notes).toEqual(['Gave the category "Frase" to 2 puzzles with none.'])
})

/** Plays on to the recap. `isMissed` picks the puzzles that nobody solves. Returns the answers in order. */
function playOn(app, isMissed?) {
  const answers = []
  for (app.play('go-on'); app.board.scene.kind !== 'recap'; app.play('go-on')) {
    app.play('show-puzzle')
    const { answer } = app.app.shows.live.show.play.puzzle
    answers.push(answer)
    if (isMissed?.(answer)) app.play('reveal-puzzle')
    else if (app.board.scene.mode === 'round') app.play('solve', { type: 'judge', verdict: 'right' })
    else app.play('start-tiles', { type: 'buzz', seatId: 0 }, { type: 'judge', verdict: 'right' })
  }
  return answers
}

test.each([
  [25, '18 toss-ups and 2 rounds'],
  [45, '11 toss-ups and 9 rounds'],
  [120, '20 rounds'],
])('20 phrases in %i minutes are %s', async (minutes, contents) => {
  const { app, lesson } = await withPhrases(20)
  const check = app.ask('check', { ...lesson, minutes })
  expect(check).toMatchObject({ contents, findings: [], needed: 20 })
  expect(check.minutes).toBeLessThanOrEqual(minutes)
})

test('too little time, too many phrases and none are each said', async () => {
  const { app, lesson } = await withPhrases(50)
  const texts = (choice) => app.ask('check', { ...lesson, ...choice }).findings.map(({ text }) => text)
  expect(texts({ minutes: 10 })).toEqual([
    'A lesson plays 40 of these 50 phrases, the unplayed first.',
    expect.stringContaining('Even as toss-ups'),
  ])
  expect(texts({ packs: [] })).toEqual(['There are no phrases yet. Paste a list, or choose a pack.'])
  expect(app.refusalOf('new-show', { ...lesson, names: ['A', 'B'], minutes: 2 })).toContain('5 to 180 whole minutes')
})

test('it plays each phrase once, for points, with no prize to win', async () => {
  const { app, lesson } = await withPhrases(20)
  app.goLive({ ...lesson, minutes: 45 })
  const { rules, prizes, cars, envelopes } = app.app.shows.live.show.setup
  expect([rules.specials, prizes, cars, envelopes]).toEqual([['bankrupt', 'lose-turn', 'free-play'], [], [], []])
  expect(app.board.look.currency).toEqual({ before: '', after: ' pts' })
  expect(playOn(app).sort()).toEqual(Array.from({ length: 20 }, (_, number) => answerOf(number)).sort())
  expect(app.view.home.length).toBe('full')
})

test('past the limit, the next lesson has those that this one left', async () => {
  const { app, lesson } = await withPhrases(50)
  const first = playOn(app.goLive(lesson))
  app.do('leave-show')
  expect(new Set([...first, ...playOn(app.goLive(lesson))]).size).toBe(50)
})

test('the recap has every phrase and hint, marks the missed, and replays just those', async () => {
  const { app: first, lesson } = await withPhrases(8)
  const missed = [answerOf(0), answerOf(3)]
  playOn(first.goLive(lesson), (answer) => missed.includes(answer))
  const app = first.reopened()
  const recap = () => [app.board.scene.phrases, app.play('go-on').board.scene.phrases].flat()
  const phrases = recap()
  expect(phrases).toHaveLength(8)
  expect(phrases).toContainEqual({ answer: answerOf(3), hint: '3 <i>', isSolved: false })
  expect(phrases.flatMap(({ answer, isSolved }) => (isSolved ? [] : answer)).sort()).toEqual(missed.toSorted())

  app.play('replay-missed', 'show-puzzle')
  const again = app.app.shows.live.show.play.puzzle.answer
  app.play('reveal-puzzle')
  expect([again, ...playOn(app)].sort()).toEqual(missed.toSorted())
  expect(recap().filter(({ isSolved }) => !isSolved)).toMatchObject([{ answer: again }])
  expect(app.play('go-on').board.scene.kind).toBe('finale')
})

test('a worksheet has part of each phrase and its hint as text, and then a key', async () => {
  const { app, lesson } = await withPhrases(3)
  app.do('set-branding', { branding: { language: 'es' } })
  const [sheet, key] = readFileSync(await app.saved('print-worksheet', { packs: lesson.packs }), 'utf8').split(
    'class="key"',
  )
  const phrases = sheet
    .split('<li>')
    .slice(1)
    .map((item) => [...item.matchAll(/class="tile">(.?)</g)].map(([, letter]) => letter || '_').join(''))
  for (const [number, tiles] of phrases.entries()) {
    expect(answerOf(number).replaceAll(' ', '')).toMatch(new RegExp(`^${tiles.replaceAll('_', '.')}$`))
    expect(tiles).toMatch(/_.*[A-Z]|[A-Z].*_/)
    expect(key).toContain(answerOf(number))
  }
  expect([phrases.length, sheet, key]).toEqual([
    3,
    expect.stringContaining('2 &lt;i&gt;'),
    expect.stringContaining('Soluciones'),
  ])
})

test('a sealed pack gives no worksheet', async () => {
  const { app, lesson } = await withPhrases(3, true)
  expect(app.refusalOf('print-worksheet', { packs: lesson.packs })).toContain('sealed pack')
})
