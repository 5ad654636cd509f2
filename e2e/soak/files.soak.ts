import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { chanceFor } from '../../main/engine/core/chance'
import { expect, soon, standing, test } from './app'
import { openShow } from './scenes'
import { SEED } from './size'

const [CUTS, CHANGES] = [6, 3]
const NEWLINE = 10
const linesIn = (bytes) => bytes.filter((byte) => byte === NEWLINE).length

/** Plays a few steps and is killed. Gives the journal, and how the show stood when it had each number of lines. */
async function killedShow(app) {
  await openShow(app, 'Zoë,Bo,Cy')
  const shown = [null, standing(app.view)]
  const letters = [...'TNG'].flatMap((letter) => [
    { type: 'enter-cash', value: 500 },
    { type: 'call-letter', letter },
  ])
  for (const step of [
    { type: 'jump', segment: 4 },
    'show-puzzle',
    ...letters,
    'solve',
    { type: 'judge', verdict: 'right' },
  ]) {
    await app.play(step)
    shown.push(standing(app.view))
  }
  await app.kill()
  return { shown, path: app.journalPath, whole: readFileSync(app.journalPath) }
}

const tells = (app, text) => soon(() => app.text('console')).toContain(text)

test(`a journal is cut at ${CUTS} bytes, changed at ${CHANGES}, and given a newer format`, async ({ app }) => {
  const { shown, path, whole } = await killedShow(app)
  const chance = chanceFor('spoil', SEED)
  const afterHeader = whole.indexOf(NEWLINE) + 1
  const anyByte = () => afterHeader + chance.below(whole.length - afterHeader - 1)
  async function launchOn(bytes) {
    await app.kill()
    writeFileSync(path, bytes)
    await app.launch()
    expect(readFileSync(path).equals(bytes)).toBe(true)
  }

  for (let count = 0; count < CUTS; count++) {
    const torn = whole.subarray(0, anyByte())
    await launchOn(torn)
    expect([app.notices, standing(app.view)]).toEqual([[], shown[linesIn(torn)]])
    await app.play({ type: 'correct-seat', seatId: 1, total: 50 })
    expect(app.records).toHaveLength(linesIn(torn) + 1)
    await app.isDrawn()
  }

  for (let count = 0; count < CHANGES; count++) {
    const [damaged, at] = [Buffer.from(whole), anyByte()]
    damaged[at] ^= 1 + chance.below(255)
    await launchOn(damaged)
    await tells(app, "The last show's file is damaged")
    expect(await app.send({ type: 'open-show', id: app.view.home.shows[0].id })).toBeNull()
    expect(standing(app.view)).toEqual(shown[linesIn(whole.subarray(0, at))])
    const kept = readdirSync(join(app.dataDir, 'shows')).sort().at(-1)
    expect(readFileSync(join(app.dataDir, 'shows', kept)).equals(damaged)).toBe(true)
  }

  for (const [bytes, cause] of [
    [whole.subarray(0, chance.below(afterHeader)), 'its first line is damaged'],
    [Buffer.from(whole.toString().replace('{"format":1', '{"format":2')), 'a newer Wheelhouse saved it'],
  ]) {
    await launchOn(bytes)
    await tells(app, cause)
    expect((await app.send({ type: 'open-show', id: app.view.home.shows[0].id })).message).toContain(cause)
    expect(readFileSync(path).equals(bytes)).toBe(true)
  }
})

const SPOILS = {
  'cut short': (bytes) => bytes.subarray(0, bytes.length >> 1),
  emptied: () => Buffer.alloc(0),
  'zeroed by a power cut': (bytes) => Buffer.alloc(bytes.length),
  'of another shape': () => Buffer.from('{"format":1,"names":7,"plan":7,"puzzles":7}'),
  'from a newer release': (bytes) => Buffer.from(bytes.toString().replace(/"format": ?1/, '"format":2')),
}

for (const [how, spoil] of Object.entries(SPOILS)) {
  test(`settings, packs and plans that are ${how} are named and kept, and the show goes on`, async ({ app }) => {
    cpSync('main/storage/frozen/workshop-1', app.dataDir, { recursive: true })
    const filesIn = (folder) => readdirSync(join(app.dataDir, folder)).map((name) => join(folder, name))
    const spoilt = ['settings.json', ...['packs', 'plans', 'show-packs'].flatMap(filesIn)].map((name) => {
      const path = join(app.dataDir, name)
      writeFileSync(path, spoil(readFileSync(path)))
      return { name, path, bytes: readFileSync(path) }
    })

    await app.launch()
    await app.play('swap-puzzle', 'show-puzzle', 'skip')
    expect(await app.send({ type: 'leave-show' })).toBeNull()
    expect(await app.send({ type: 'new-show', names: ['Di', 'Ed'], preset: 'tv' })).toBeNull()
    await app.play('go-on', 'show-puzzle')
    await app.isDrawn()

    for (const { name, path, bytes } of spoilt) {
      const notice = app.notices.find((text) => text.includes(path))
      expect(notice, name).toMatch(how.includes('newer') ? /newer Wheelhouse/ : /damaged/)
      const kept = /It is kept as (\S+),/.exec(notice)?.[1] ?? path
      expect(readFileSync(kept).equals(bytes), name).toBe(true)
    }
    await tells(app, 'settings.json')
  })
}
