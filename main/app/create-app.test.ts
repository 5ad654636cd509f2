import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test, vi } from 'vitest'
import { packOf, scratchFolder, TestApp } from './testing/test-app'

const answerOf = (studio) => studio.view.show.puzzle.tiles.map(({ character }) => character ?? '_').join('')
const notices = (studio) => studio.view.notices.map(({ text }) => text)

const LAPTOP = { id: 1, label: 'Laptop', width: 1366, height: 768, holds: 'console' }
const BEAMER = { id: 2, label: 'Beamer', width: 1920, height: 1080, holds: 'board' }
const SWAPPED = [
  { ...LAPTOP, holds: 'board' },
  { ...BEAMER, holds: 'console' },
]

describe('between shows', () => {
  test('a quit in mid-show resumes it; Home and a quit at the finale do not', () => {
    const studio = TestApp.withShow().play('go-on')
    studio.app.close()
    const second = studio.restarted()
    expect(second.view.show.undo).toBe('On to Toss-up')
    second.send({ type: 'leave-show' })

    const third = second.restarted()
    expect(third.view.show).toBeNull()
    expect(third.view.home.shows).toMatchObject([
      { state: 'unfinished', names: ['Ann', 'Bo', 'Cy'], segment: 'Toss-up' },
    ])
    third.send({ type: 'open-show', id: third.view.home.shows[0].id })
    expect(third.play('end-show').restarted().heading).toBe('Finale')
    third.app.close()
    expect(third.restarted().view.home.shows).toMatchObject([{ state: 'finished' }])
  })

  test('a quit before the champion is named asks first, and resumes the countdown', () => {
    const studio = TestApp.withShow()
    studio.play({ type: 'jump', segment: studio.view.show.rundown.length - 1 })
    expect(studio.app.shows.mayQuit()).toBe(false)
    studio.app.close()
    expect(studio.restarted().board.scene).toMatchObject({ kind: 'finale', heldBack: 3 })
  })

  test("a rematch seats today's contestants at $0 and draws what they have not seen", () => {
    const studio = TestApp.withShow({ pack: packOf('ONE PUZZLE', 'OTHER PUZZLE') }).play('go-on', 'show-puzzle')
    const seen = answerOf(studio)
    expect(studio.send({ type: 'rematch' }).message).toBe('A rematch starts from the finale.')
    studio.play(
      { type: 'correct-seat', seatId: 0, name: 'Anna', total: 900 },
      { type: 'add-seat', name: 'Di' },
      'end-show',
    )
    studio.send({ type: 'rematch' })
    expect(studio.board.podiums.map(({ name, total }) => name + total)).toEqual(['Anna0', 'Bo0', 'Cy0', 'Di0'])
    expect([seen, answerOf(studio.play('go-on'))].sort()).toEqual(['ONEPUZZLE', 'OTHERPUZZLE'])
  })

  test('a show whose stored pack is gone goes on, and says so', () => {
    const studio = TestApp.withShow()
    rmSync(join(studio.dataDir, 'show-packs'), { recursive: true })
    const next = studio.restarted().play('go-on')
    expect(notices(next)).toEqual([expect.stringMatching(/no such file.*goes on with the built-in puzzles/)])
  })

  test('a show from a newer release is refused by name, and left untouched', () => {
    const studio = TestApp.withShow()
    const newer = readFileSync(studio.journalPath, 'utf8').replace('{"format":1', '{"format":2')
    writeFileSync(studio.journalPath, newer)
    const next = studio.restarted()
    expect(notices(next)).toEqual([expect.stringContaining('a newer Wheelhouse saved it (format 2')])
    expect(next.send({ type: 'open-show', id: next.view.home.shows[0].id }).message).toContain('format 2')
    expect(readFileSync(studio.journalPath, 'utf8')).toBe(newer)
  })

  test('when the disk fails the show goes on under a warning, and is saved whole once it is back', () => {
    const dataDir = scratchFolder()
    writeFileSync(join(dataDir, 'shows'), 'in the way')
    const studio = new TestApp({ players: ['Ann', 'Bo'] }, dataDir).play('go-on', 'show-puzzle')
    expect(studio.view.show.saveProblem).toBe('a file stands where a folder should be')
    rmSync(join(dataDir, 'shows'))
    expect(studio.play('swap-puzzle').view.show.saveProblem).toBeNull()
    expect(new TestApp({}, dataDir).view.show.log).toEqual(studio.view.show.log)
  })
})

describe('an exposed console', () => {
  function exposed() {
    const studio = TestApp.withShow()
    studio.screens.consoleExposed = true
    return studio.openRound()
  }

  test('is sent no hidden letter until the host peeks', () => {
    const studio = exposed()
    expect(answerOf(studio)).toBe('_'.repeat(18))
    expect(studio.view.show.letters.filter(({ count }) => count !== null)).toEqual([])
    studio.send({ type: 'peek', on: true })
    expect(answerOf(studio)).toBe('PRETTYLITTLETHINGS')
  })

  test.each([
    ['the focus leaves', { type: 'peek', on: true }, (studio) => studio.rearrange({ focused: false })],
    ['the console reloads', { type: 'peek', on: true }, ({ app }) => app.greet('console')],
    [
      'a display comes and goes',
      { type: 'trust-screen', on: true },
      (studio) => [[LAPTOP, BEAMER], []].forEach((displays) => studio.rearrange({ displays })),
    ],
  ])('is masked again when %s', (_when, unmask, happen) => {
    const studio = exposed()
    studio.send(unmask)
    expect(answerOf(studio)).not.toContain('_')
    happen(studio)
    expect(answerOf(studio)).toBe('_'.repeat(18))
  })
})

describe('a console that leaves the display where the show was opened', () => {
  const atDesk = () =>
    TestApp.withShow()
      .rearrange({ displays: [LAPTOP, BEAMER] })
      .openRound()

  test('is masked until it is back', () => {
    const studio = atDesk()
    expect(answerOf(studio.rearrange({ displays: SWAPPED }))).toBe('_'.repeat(18))
    expect(answerOf(studio.rearrange({ displays: [LAPTOP, BEAMER] }))).toBe('PRETTYLITTLETHINGS')
  })

  test('is masked after a restart too, until the host vouches for the new one', () => {
    const studio = atDesk().restarted({ displays: SWAPPED })
    expect(studio.view).toMatchObject({ mask: 'on', consoleMoved: true })
    studio.send({ type: 'trust-screen', on: true })
    expect(studio.restarted({ displays: SWAPPED }).view.mask).toBe('off')
  })

  test('has not moved just because a reboot gave the displays new ids', () => {
    const displays = [LAPTOP, BEAMER].map((display) => ({ ...display, id: display.id + 10 }))
    expect(atDesk().restarted({ displays }).view.mask).toBe('off')
  })
})

test('the board hears nothing of what only the host does', () => {
  const studio = TestApp.withShow({ pack: packOf('ONE PUZZLE', 'A MUCH LONGER PUZZLE') }).play('go-on')
  const heard = studio.boardMessages.length
  studio.play('swap-puzzle').send({ type: 'peek', on: true })
  expect(studio.boardMessages).toHaveLength(heard)
})

describe('settings', () => {
  test("the host's title and currency reach the board and the prompt, and are remembered", () => {
    const studio = TestApp.withShow()
    studio.send({ type: 'set-branding', branding: { title: 'Koło', currency: { before: '', after: ' zł' } } })
    const next = studio.restarted().play('go-on')
    expect(next.board).toMatchObject({ look: { title: 'Koło', theme: 'studio' }, scene: { detail: '1,000 zł' } })
    expect(next.view.show.prompt.say).toContain('1,000 zł')
  })

  test("the host's file is copied, and one that cannot be read is named", async () => {
    const studio = new TestApp()
    studio.picked = join(scratchFolder(), 'Big Horn.WAV')
    studio.send({ type: 'choose-media', slot: 'buzz' })
    await vi.waitFor(() =>
      expect(notices(studio)).toEqual(['Cannot use Big Horn.WAV: there is no such file or folder.']),
    )

    writeFileSync(studio.picked, 'honk')
    studio.send({ type: 'choose-media', slot: 'buzz' })
    await vi.waitFor(() => expect(studio.view.sound.files.buzz?.name).toBe('Big Horn.WAV'))
    const copy = join(studio.dataDir, studio.view.sound.files.buzz.url)
    expect(readFileSync(copy, 'utf8')).toBe('honk')
    studio.send({ type: 'clear-media', slot: 'buzz' })
    expect([existsSync(copy), existsSync(studio.picked)]).toEqual([false, true])
  })

  test.each([
    ['{"format":1,"names":[', /Cannot read .*settings.json.*It is kept as/, 2],
    ['{"format":1,"buzzers":7}', /Cannot use .*settings.json: buzzers: .*It is kept as/, 2],
    ['{"format":2,"novelty":true}', /A newer Wheelhouse saved .*format 2/, 1],
  ])('%s is named and never overwritten', (text, notice, files) => {
    const dataDir = scratchFolder()
    writeFileSync(join(dataDir, 'settings.json'), text)
    const studio = new TestApp({}, dataDir)
    studio.send({ type: 'set-mixer', mixer: { muted: true } })
    expect(notices(studio)).toEqual([expect.stringMatching(notice)])
    expect(studio.view.sound.muted).toBe(true)
    const contents = readdirSync(dataDir).map((file) => readFileSync(join(dataDir, file), 'utf8'))
    expect(contents).toHaveLength(files)
    expect(contents).toContain(text)
  })
})

test('a change made while a view is being sent still arrives last', () => {
  const studio = TestApp.withShow()
  studio.boardMessages.push = vi.fn().mockImplementationOnce(() => studio.send({ type: 'blank', on: true }))
  studio.play('go-on')
  expect(studio.board.scene.kind).toBe('blank')
})
