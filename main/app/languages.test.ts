import { cpSync, readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { TestEditor } from '../content/testing/test-editor'
import { TestServer } from '../network/testing/test-server'
import { library, packOf, scratchFolder, TestApp } from './testing/test-app'

const choose = (app, language) => (app.send({ type: 'set-branding', branding: { language } }), app)
const onSystemIn = (locales, dataDir = scratchFolder()) => new TestEditor(dataDir, {}, { locales })
const messagesOf = (language) => library.languages.read(language).messages
const answersOf = (language) => library.packs.get(`built-in:general.${language}`).puzzles.map(({ answer }) => answer)
const say = (app) => app.view.show.prompt.say

function frozen(name) {
  const dataDir = scratchFolder()
  cpSync(`main/storage/frozen/${name}`, dataDir, { recursive: true })
  return dataDir
}

describe('choosing', () => {
  test.each([
    [['es-MX', 'en-US'], 'es'],
    [['ja-JP', 'pl'], 'pl'],
    [['en-GB', 'de-DE'], 'en'],
    [['ja-JP'], 'en'],
  ])('a system in %j is first offered %s', (locales, language) => {
    expect(onSystemIn(locales).board.look.language).toBe(language)
  })

  test("the host's choice outlasts the system's", () => {
    const { dataDir } = choose(onSystemIn(['de-DE']), 'en')
    expect(onSystemIn(['de-DE'], dataDir).board.look).toMatchObject({ language: 'en', currency: { before: '$' } })
  })

  test.each([
    ['xx', 'There is no language called "xx". Choose from de, en, es, fr, it, pl.'],
    ['../en', 'A language is a code such as "de".'],
  ])('%j is refused, and nothing that came with it is changed', (language, message) => {
    const app = new TestEditor()
    expect(app.refusalOf('set-branding', { branding: { language, title: 'Fiesta' } })).toContain(message)
    expect(app.board.look).toMatchObject({ language: 'en', title: 'Wheelhouse' })
  })

  test.each([
    ['en', '$37,500'],
    ['es', '37.500 €'],
    ['fr', '37 500 €'],
    ['de', '37.500 €'],
    ['it', '37.500 €'],
    ['pl', '37 500 zł'],
  ])('a total in %s is %s', (language, written) => {
    const app = choose(new TestEditor(), language).goLive()
    app.play({ type: 'correct-seat', seatId: 0, total: 37_500 }).send({ type: 'copy-board', style: 'emoji' })
    expect(app.copied.split('\n')[1].replace(/\s/g, ' ')).toBe(`Ann: ${written}`)
  })

  test("a currency of the host's own stays, with room for a word", () => {
    const app = new TestEditor()
    app.do('set-branding', { branding: { currency: { before: '', after: 'gold stickers' } } })
    expect(choose(app, 'de').goLive().play('go-on').board.scene.detail).toBe('1.000 gold stickers')
  })

  test('a new show, pack and import take its puzzles, prizes and alphabet', async () => {
    const app = choose(new TestEditor(), 'es')
    expect(app.pack(app.packWith('Mías')).alphabet.letters).toContain('Ñ')
    expect((await app.preview('import-text', { text: 'El niño', sealed: false })).alphabet.letters).toContain('Ñ')
    expect(answersOf('es')).toContain(app.goLive().showPuzzleOf(2))
    expect(app.app.shows.live.show.setup.prizes).toEqual(library.languages.read('es').samples.prizes)
  })

  test('a list pasted for a show in the builder takes the alphabet of that show', async () => {
    const app = new TestEditor()
    await app.preview('import-text', { text: '', sealed: false, language: 'pl' })
    expect((await app.preview('import-text', { text: 'Żółta łódź', sealed: false })).alphabet.letters).toContain('Ż')
    app.do('cancel-import')
    expect((await app.preview('import-text', { text: 'Red kite', sealed: false })).alphabet).toEqual(library.alphabet)
  })
})

describe('a show', () => {
  test('changes language in mid-round with no step, and keeps it through a kill and a rematch', () => {
    const app = TestApp.withShow().openRound().play({ type: 'enter-cash', value: 1500 })
    const { step, undo } = app.view.show
    choose(app, 'de')
    expect(app.view.show).toMatchObject({ step, undo })
    expect(app.board.line).toBe(messagesOf('de')['line.wedge.cash'].replace('{amount}', '1.500\u00a0€'))
    expect(app.board.scene.heading).toBe('Runde 1')
    const after = app.restarted()
    expect(after.board).toEqual(app.board)
    after.play('end-show').send({ type: 'rematch' })
    expect(after.board.look).toEqual(app.board.look)
  })

  test('keeps its own language and currency when the next is set up in another', () => {
    const app = choose(new TestEditor(), 'pl').goLive().play('go-on')
    const { board } = app
    app.do('leave-show')
    choose(app, 'fr').do('open-show', { id: app.view.home.shows[0].id })
    expect(app.board).toEqual(board)
  })

  test('rules on a typed number in its language', () => {
    const app = choose(TestApp.withShow({ pack: packOf('LOS 7 ENANITOS') }), 'es').openRound()
    app.play('solve', { type: 'judge-typed', solution: 'los siete enanitos' })
    expect(app.board.scene.outcome).toBe('solved')
  })

  test('speaks to phones and to the buzzer check in it', async () => {
    const server = await TestServer.open({ players: ['Sol', 'Luna'], members: [['Ana'], ['Bea']] })
    const phone = await choose(server, 'it').phone('Ana')
    expect((await phone.latest()).you.line).toBe(messagesOf('it')['phone.line.watch'])
    server.answer('Ana', false)
    expect((await phone.latest()).you.note).toBe(messagesOf('it')['phone.note.freed'])
    server.send({ type: 'check-buzzers', on: true, names: [] })
    expect(server.board.scene.buzzers[1].name).toBe(messagesOf('it')['check.empty'])
  })

  test.each(['format-1', 'teams-format-1', 'workshop-1'])('stored as %s opens in English on any system', (name) => {
    const [inEnglish, inGerman] = [['en-US'], ['de-DE']].map((locales) => onSystemIn(locales, frozen(name)).view)
    expect(inGerman.board.look.language).toBe('en')
    expect(inGerman.board).toEqual(inEnglish.board)
    expect({ ...inGerman.show, elapsedMs: 0 }).toEqual({ ...inEnglish.show, elapsedMs: 0 })
  })

  test('built before there were languages is played in English', () => {
    const app = onSystemIn(['de-DE'], frozen('workshop-1'))
    app.do('leave-show')
    expect(say(app.goLive({ plan: app.workshop.plans[0].id }))).toMatch(/^Welcome/)
  })
})

describe('in the builder', () => {
  const reworded = (app, wording) => app.planWith(undefined, (plan) => (plan.look.wording = wording))

  test("a language brings its pack and prizes, leaves the host's own, and is undone at once", () => {
    const app = new TestEditor()
    const planId = app.planWith(undefined, ({ prizes }) => {
      prizes[0].name = 'A day off'
      prizes[1].value = 7
    })
    const before = app.ask('plan', { planId })
    app.do('change-language', { planId, language: 'fr' })
    const { packs, prizes } = app.ask('plan', { planId })
    expect(packs).toEqual(['built-in:general.fr'])
    const { name } = library.languages.read('fr').samples.prizes[1]
    expect(prizes.slice(0, 2)).toEqual([before.prizes[0], { name, value: 7 }])
    app.do('undo-edit')
    expect(app.ask('plan', { planId })).toEqual(before)

    const own = app.planWith([app.packWith('Mine', 'Red kite')])
    app.do('change-language', { planId: own, language: 'fr' })
    expect(app.pack(app.ask('plan', { planId: own }).packs[0]).name).toBe('Mine')
  })

  test('language and wording travel in a show file', async () => {
    const home = new TestEditor()
    const planId = reworded(home, { 'say.welcome': '¡Hola, {names}!' })
    home.do('change-language', { planId, language: 'es' })
    const file = readFileSync(await home.saved('export-plan', { planId }))
    const venue = new TestEditor()
    await venue.previewFile('Fiesta.wheelhouse', file)
    venue.goLive({ plan: venue.do('finish-import').planId })
    expect(say(venue)).toBe('¡Hola, Ann y Bo!')
    expect(venue.board.look).toMatchObject({ language: 'es', currency: { after: '\u00a0€' } })
  })

  test('a language that this computer lacks is named, and the show is played in English', () => {
    const app = new TestEditor()
    const plan = app.planWith(undefined, ({ look }) => (look.language = 'tlh-x1'))
    expect(app.ask('check', { preset: '', plan }).findings).toMatchObject([{ level: 'warning', part: 'words' }])
    expect(app.goLive({ plan }).play('go-on').board.scene).toMatchObject({ heading: 'Toss-up', detail: '$1,000' })
  })

  test('a new name reaches every line that has it, and the board is sent no Say line', () => {
    const app = new TestEditor()
    const names = { 'name.bankrupt': 'Back to zero', 'name.gift': 'Goody bag', 'segment.round': 'Heat {number}' }
    app.goLive({ plan: reworded(app, { ...names, 'say.round.opening': "Psst, l'{who} <b>first</b>" }) })
    expect(say(app.play({ type: 'jump', segment: 2 }))).toBe("Psst, l'Ann <b>first</b>")
    app.play('show-puzzle', { type: 'give-token', seatId: 0, kind: 'gift' })
    expect(app.board.podiums[0].tokens).toEqual([{ kind: 'gift', name: 'Goody bag' }])
    const position = app.view.show.wheel.findIndex(({ kind }) => kind === 'bankrupt')
    app.play({ type: 'enter-wedge', position, third: 1 })
    expect(app.board).toMatchObject({
      line: "Back to zero! Ann loses the Goody bag. Bo's turn.",
      scene: { heading: 'Heat 1' },
    })
    expect(app.board.look.names).toEqual(names)
    expect(JSON.stringify(app.boardMessages)).not.toContain('Psst')
  })

  test.each([
    ['say.welcome', 'Hello {nmes}', 'There is no {nmes} here. It can use {names}.'],
    ['say.welcome', 'Hello {names', 'A brace is out of place. It can use {names}.'],
    ['say.welcome', 'Hello names}', 'A brace is out of place. It can use {names}.'],
    ['say.welcome', 'Hello {names, number}', '{names} is text, so nothing else can stand in its braces.'],
    ['say.welcome', 'Hello {constructor}', 'There is no {constructor} here.'],
    ['say.welcome', 'o'.repeat(301), 'It is longer than 300 characters.'],
    ['name.wild', 'The {wild}', 'There is no {wild} here. Write it without braces.'],
    ['name.wild', 'A name that no wedge could hold', 'It is longer than 24 characters.'],
  ])('%s as %j stops the show from starting', (key, text, cause) => {
    const app = new TestEditor()
    const plan = reworded(app, { [key]: text })
    expect(app.ask('check', { preset: '', plan }).findings).toEqual([
      { level: 'stop', part: 'words', about: key, text: expect.stringContaining(cause) },
    ])
    expect(app.refusalOf('new-show', { names: ['Ann', 'Bo'], preset: '', plan })).toContain(cause)
  })

  test('words for anything but a name or a Say line are not used', () => {
    const app = new TestEditor()
    const plan = reworded(app, { 'line.buzz-now': 'Go!' })
    expect(app.ask('check', { preset: '', plan }).findings).toMatchObject([{ level: 'warning', part: 'words' }])
    expect(app.goLive({ plan }).play('go-on', 'show-puzzle').board.line).toBe('Buzz as soon as you know it.')
  })
})

describe('the side games', () => {
  test('Solo takes the language and its pack, and goes back to its own in English', () => {
    const app = choose(new TestEditor(), 'de')
    app.do('open-game', { game: 'solo' })
    expect([app.board.line, app.view.game.pack.name]).toEqual([messagesOf('de')['solo.about'], 'Deutsch'])
    app.do('solo', { move: { type: 'deal' } })
    choose(app, 'en').do('open-game', { game: 'solo' })
    expect(app.view.game.pack.id).toBe('built-in:solo')
  })

  test("Word Drop's menus and levels are in it", () => {
    const app = choose(new TestEditor(), 'pl')
    app.do('open-game', { game: 'word-drop' })
    expect(app.board.scene.choices[0].label).toBe(messagesOf('pl')['drop.campaign'])
    app.do('word-drop', { move: { type: 'choose', id: 'campaign' } })
    expect(app.board.scene.page.level.quest).toBe(messagesOf('pl')['level.tutorial.quest'])
  })
})
