import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { assetOf, film, logo, slide } from './testing/media'
import { TestEditor } from './testing/test-editor'

function showWith(app, change) {
  const plan = app.planWith(undefined, change)
  return app.goLive({ plan })
}

const after = (plan, ...segments) => plan.rundown.splice(1, 0, ...segments)

test('a slide goes on the board, and its script only to the desk', () => {
  const app = showWith(new TestEditor(), (plan) =>
    after(plan, slide({ text: 'Thank you', script: 'Mention the bar tab' })),
  )
  app.play('go-on')
  expect(app.board.scene).toEqual({
    kind: 'slide',
    id: 'thanks',
    heading: 'Our sponsors',
    text: 'Thank you',
    pictures: [],
  })
  expect(app.view.show.prompt.say).toBe('Mention the bar tab')
  expect(JSON.stringify(app.boardMessages)).not.toContain('bar tab')
  expect(app.play('go-on').board.scene.kind).toBe('card')
  expect(app.play('undo').board.scene.kind).toBe('slide')
})

test('how to play is made from the rules and the rundown, in the show’s language', () => {
  const pointsWith = (change) =>
    showWith(new TestEditor(), (plan) => (after(plan, slide({ heading: '', howToPlay: true })), change(plan))).play(
      'go-on',
    ).board.scene
  const usual = pointsWith((plan) =>
    Object.assign(plan.rules, { vowelPrice: 75, bonusSeconds: 12, wrongAnswerCost: 40 }),
  )
  expect(usual.points.join()).toMatch(/costs \$40.*costs \$75.*Bankrupt.*12 s/)
  const bare = pointsWith((plan) => {
    plan.rundown = plan.rundown.filter(({ kind }) => kind !== 'bonus' && kind !== 'round')
    plan.look.language = 'de'
  })
  expect(bare).toMatchObject({ heading: 'So geht’s', points: [expect.stringContaining('Buchstaben')] })
})

test('a video plays, pauses, survives a crash where it was, and ends in silence', async () => {
  const app = new TestEditor()
  const video = { ...(await assetOf(app, 'video', 'ceo.mov', film())), seconds: 9.5 }
  showWith(app, (plan) => after(plan, slide({ video }))).play('go-on')
  expect([app.board.scene.video, app.board.clock]).toEqual([`/media/${video.file}`, null])
  expect(app.view.show.prompt.actions[0]).toMatchObject({ key: 'Space', command: { type: 'play-video' } })
  app.play('play-video')
  vi.advanceTimersByTime(3500)
  app.do('pause', { on: true })
  vi.advanceTimersByTime(60_000)
  const again = app.restarted()
  expect(again.board.clock).toEqual({ name: 'video', lengthMs: 9500, leftMs: 6000, running: false })
  again.send({ type: 'pause', on: false })
  vi.advanceTimersByTime(6000)
  expect(again.view.show.prompt.then).toBe('The video has ended.')
  expect(again.boardMessages.flatMap(({ cues }) => cues)).toEqual([])
})

test('a break loops slides, a round has its sponsor, and Blank has the holding slide', async () => {
  const app = new TestEditor()
  const picture = await assetOf(app, 'picture', 'acme.svg', logo())
  const url = `/media/${picture.file}`
  showWith(app, (plan) => {
    after(
      plan,
      { id: 'pause', name: 'Break', kind: 'break', loop: ['thanks'] },
      slide({ pictures: [picture], script: 'Hush' }),
    )
    plan.rundown.find(({ kind }) => kind === 'round').sponsor = picture
    plan.look.holding = { heading: 'Back soon' }
  })
  expect(app.play('go-on').board.scene.slides).toEqual([{ heading: 'Our sponsors', text: '', pictures: [url] }])
  expect(app.play({ type: 'jump', segment: 4 }).board.scene).toMatchObject({ kind: 'card', sponsor: url })
  expect(app.play('show-puzzle').board.scene).toMatchObject({ kind: 'puzzle', sponsor: url })
  app.do('blank', { on: true })
  expect(app.board).toMatchObject({ scene: { kind: 'blank', holding: { heading: 'Back soon' } }, podiums: [] })
})

test('an empty slide and a missing file are named by the check, and stop no show', async () => {
  const app = new TestEditor()
  const picture = await assetOf(app, 'picture', 'acme.svg', logo())
  const plan = app.planWith(undefined, (plan) =>
    after(plan, slide({ pictures: [picture] }), slide({ heading: '' }, 'empty')),
  )
  rmSync(join(app.dataDir, 'media', picture.file))
  expect(app.ask('check', { preset: '', plan }).findings).toMatchObject([
    { level: 'warning', about: 'empty', text: 'Thanks has nothing on it yet.' },
    { level: 'warning', about: 'thanks', text: expect.stringContaining('“acme.svg”, for Thanks, is missing') },
  ])
  expect(app.goLive({ plan }).play('go-on').board.scene.heading).toBe('Our sponsors')
})

test('a brand stays with its show, and Settings serve the next', async () => {
  const app = new TestEditor()
  const [own, theme] = [
    await assetOf(app, 'picture', 'navy.svg', logo()),
    await assetOf(app, 'sound', 'a.mp3', Buffer.from('494433040000ff', 'hex')),
  ]
  app.do('put-media', { slot: 'logo', name: 'mine.svg', bytes: logo('red') })
  const usual = app.board.look
  const colours = { key: '#12294b', accent: '#ff7a00' }
  showWith(app, (plan) =>
    Object.assign(plan.look, { title: 'Acme', logo: own, backdrop: own, colours, sounds: { theme } }),
  )
  const url = `/media/${own.file}`
  expect(app.board.look).toMatchObject({
    title: 'Acme',
    logo: url,
    backdrop: url,
    colours: { key: expect.any(String) },
  })
  expect(app.view.sound.files.theme.url).toBe(`/media/${theme.file}`)
  expect(app.view.show.brandedSlots).toEqual(['logo', 'theme'])
  app.do('set-branding', { branding: { theme: 'contrast' } })
  expect(app.board.look).not.toHaveProperty('colours')
  app.do('set-branding', { branding: { theme: 'studio' } })
  app.do('leave-show')
  expect([app.goLive({}).board.look, app.view.sound.files]).toEqual([usual, {}])
  expect(app.view.show.brandedSlots).toEqual([])
})

test('a contestant is introduced with their photograph and their fact, in a rematch too', async () => {
  const app = new TestEditor()
  const photo = await assetOf(app, 'picture', 'ann.svg', logo())
  app.goLive({ length: 'full', introductions: [{ photo, fact: 'Keeps bees.' }] }).play('end-show')
  app.do('rematch')
  app.play({ type: 'jump', segment: 2 })
  expect(app.board.scene).toEqual({ kind: 'interviews', seatId: 0, photo: `/media/${photo.file}`, fact: 'Keeps bees.' })
  expect(app.view.show.prompt.say).toMatch(/^Keeps bees\. Ann/)
  expect(app.play('go-on').board.scene).toEqual({ kind: 'interviews', seatId: 1 })
})
