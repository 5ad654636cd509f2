import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { TestApp } from '../app/testing/test-app'
import { scanJournal } from './journal-format'

function playedShow() {
  const studio = TestApp.withShow({ players: ['Zoë', 'Bo "sum":1}'] }).play(
    'go-on',
    'show-puzzle',
    'undo',
    'redo',
    'skip',
  )
  return { studio, text: readFileSync(studio.journalPath, 'utf8') }
}

test('a journal cut at any byte gives its whole lines, and is not called damaged', () => {
  const { text } = playedShow()
  const bytes = Buffer.from(text)
  for (let cut = bytes.indexOf('\n') + 1; cut <= bytes.length; cut++) {
    const torn = bytes.subarray(0, cut).toString()
    const { lines, damaged } = scanJournal(torn)
    expect([lines.length, damaged]).toEqual([torn.split('\n').length - 2, false])
  }
})

test('play goes on after a torn last line, and the file is whole again', () => {
  const { studio, text } = playedShow()
  writeFileSync(studio.journalPath, text.slice(0, -9))
  const resumed = studio.restarted()
  expect(resumed.view.show.undo).toBe('Show the puzzle')
  resumed.send({ type: 'blank', on: true })
  expect(readFileSync(studio.journalPath, 'utf8')).toMatch(/\{"type":"blank"[^\n]*\}\n$/)
  expect(resumed.restarted().view).toMatchObject({ notices: [], show: { blank: true, undo: 'Show the puzzle' } })
})

test.each([
  ['one digit changes', (lines) => lines.with(3, lines[3].replace('"segment":1', '"segment":2'))],
  ['a line is missing', (lines) => lines.toSpliced(3, 1)],
  ['a line is doubled', (lines) => lines.toSpliced(3, 0, lines[2])],
  ['a line is garbage', (lines) => lines.with(3, '\0\0\0')],
])('a journal where %s is good up to there', (_how, damage) => {
  const scan = scanJournal(damage(playedShow().text.split('\n')).join('\n'))
  expect([scan.lines.length, scan.damaged]).toEqual([2, true])
})

test('line ends changed by a copy to Windows do no harm', () => {
  const { studio, text } = playedShow()
  writeFileSync(studio.journalPath, text.replaceAll('\n', '\r\n'))
  expect(studio.restarted().play('go-on').restarted().heading).toBe('Meet Bo "sum":1}')
})

test.each(['', 'hello\n'])('a file that holds %j is listed with the cause', (text) => {
  const { studio } = playedShow()
  writeFileSync(studio.journalPath, text)
  expect(studio.restarted().view.home.shows).toMatchObject([
    { state: 'unreadable', problem: expect.stringContaining('its first line is damaged') },
  ])
})

test.each([
  ['damaged', (json) => json.replace('"PRETTY', 'PRETTY'), 'it is damaged (it is not whole JSON)'],
  ['newer', (json) => json.replace('"format":1', '"format":2'), 'a newer Wheelhouse saved it (format 2;'],
])("a show's %s pack is named, and never quoted", (_how, spoil, cause) => {
  const { studio } = playedShow()
  const folder = join(studio.dataDir, 'show-packs')
  const path = join(folder, readdirSync(folder)[0])
  writeFileSync(path, spoil(readFileSync(path, 'utf8')))
  const [{ text }] = studio.restarted().view.notices
  expect(text).toContain(`${path}: ${cause}`)
  expect(text).not.toContain('PRETTY')
})
