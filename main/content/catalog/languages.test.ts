import { COMMON_NAMES, compile, ENGLISH_MESSAGES, isMessageKey } from '@shared/messages'
import { isSameAlphabet } from '@shared/puzzles'
import { isNameKey, placeholdersIn, valuesFor } from '@shared/wording'
import { cpSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { library, scratchFolder } from '../../app/testing/test-app'
import { TestEditor } from '../testing/test-editor'
import { alphabetOf, loadLibrary, startersIn } from './library'

const { languages } = library
const OTHERS = languages.codes.filter((code) => code !== 'en')

test('there are six languages', () => {
  expect(languages.codes).toEqual(['de', 'en', 'es', 'fr', 'it', 'pl'])
})

describe.each(languages.codes)('the catalog %s', (code) => {
  const messages = Object.entries(languages.read(code).messages)

  test('has every message, and no other but team twins', () => {
    const keys = messages.map(([key]) => key)
    expect(Object.keys(ENGLISH_MESSAGES).filter((key) => !keys.includes(key))).toEqual([])
    expect(keys.filter((key) => !isMessageKey(key) && !isMessageKey(key.replace(/\.team$/, '')))).toEqual([])
  })

  test('uses the placeholders that English does', () => {
    const wrong = messages.filter(([key, text]) => {
      const used = new Set(placeholdersIn(text).map(({ value }) => value))
      // A twin that English lacks speaks to the team where the plain message has a name.
      const given = isMessageKey(key)
        ? valuesFor(key)
        : valuesFor(key.replace(/\.team$/, '')).map((name) => (name === 'name' ? 'team' : name))
      const needed = key === 'part.prize' ? ['name'] : given
      const allowed = isNameKey(key) ? given : [...given, ...Object.keys(COMMON_NAMES)]
      return needed.some((name) => !used.has(name)) || [...used].some((name) => !allowed.includes(name))
    })
    expect(wrong).toEqual([])
  })

  test('has every form of each plural', () => {
    const rules = new Intl.PluralRules(code)
    const forms = new Set(Array.from({ length: 200 }, (_, count) => rules.select(count)))
    const isWhole = ({ options }) => [...forms].every((form) => form in options)
    // A plural with only `other` is for a count that is never one, which is enough unless larger counts differ.
    const isNeverOne = ({ options }) => forms.size === 2 && Object.keys(options).join() === 'other'
    const lacking = messages.filter(([, text]) =>
      placeholdersIn(text).some((each) => 'pluralType' in each && !isWhole(each) && !isNeverOne(each)),
    )
    expect(lacking).toEqual([])
  })

  test('shows no brace, and has names that fit a wedge', () => {
    for (const [key, text] of messages) {
      const values = Object.fromEntries(placeholdersIn(text).map(({ value }) => [value, 2]))
      const shown = compile(text, code).format(values)
      expect(shown, key).toMatch(isNameKey(key) ? /^[^{}]{1,24}$/ : /^[^{}]+$/)
    }
  })
})

test.each(OTHERS)('%s has its own alphabet, prizes and pack', (code) => {
  const { packs, prizes } = startersIn(library, code)
  expect(packs).toEqual([`built-in:general.${code}`])
  const { puzzles, alphabet } = library.packs.get(packs[0])
  expect(puzzles.length).toBeGreaterThanOrEqual(120)
  expect(new Set(puzzles.map(({ category }) => category)).size).toBeGreaterThanOrEqual(8)
  expect(alphabet).toEqual(alphabetOf(library, code))
  expect(isSameAlphabet(alphabet, library.alphabet)).toBe(false)
  expect(prizes.filter(({ name }) => library.starters.prizes.some((each) => each.name === name))).toEqual([])
})

describe('a language that is added as one file', () => {
  function appWith(file) {
    const root = scratchFolder()
    cpSync('data', root, { recursive: true })
    writeFileSync(join(root, 'languages', 'sv.json'), file)
    return new TestEditor(scratchFolder(), { library: loadLibrary(root) })
  }

  test('is offered and played, with English for a message that is missing or broken', () => {
    const messages = { 'segment.toss-up': 'Blixtrunda', 'say.welcome': 'Hej {namn}!', 'line.buzz-now': 'Tryck {' }
    const app = appWith(JSON.stringify({ alphabet: 'Swedish', currency: { before: '', after: 'kr' }, messages }))
    expect(app.view.home.languages).toContain('sv')
    app.do('set-branding', { branding: { language: 'sv' } })
    expect(app.goLive().view.show.prompt.say).toBe('Welcome, everyone! Playing today: Ann och Bo.')
    app.play('go-on', 'show-puzzle')
    expect([app.board.scene.heading, app.board.line]).toEqual([
      'Blixtrunda · 1\u00a0000 kr',
      'Buzz as soon as you know it.',
    ])
  })

  test('is not read until it is chosen, and is then refused by name if it is damaged', () => {
    const app = appWith('{ "alphabet": ')
    expect(app.notices).toEqual([])
    expect(app.refusalOf('set-branding', { branding: { language: 'sv' } })).toMatch(/sv\.json/)
    expect(app.board.look.language).toBe('en')
  })
})
