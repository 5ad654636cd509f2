import { SEAT_PLACES } from '../../shared/vocabulary'
import { expect, test, type Page } from '@playwright/test'
import { TITLE_LANDS_MS } from '../../shared/direction'
import { isOwnPad, SOUNDS } from '../../shared/sound'
import { openLab } from './lab'
import type * as Lab from './page'

declare const lab: typeof Lab

const LOUDNESS = -16
const TOLERANCE = 0.5
/** Much lies under the host's voice or leads up to a louder cue, and ticks come dozens to the second. */
const OFFSETS: Record<string, number> = Object.fromEntries([
  ...['toss-up-bed', 'bonus-clock', 'countdown', 'drum-roll', 'landed', 'card', 'sum', 'sweep'].map((clip) => [
    clip,
    -5,
  ]),
  ...['bed', 'express-bed', 'final-spin-bed', 'bonus-bed', 'everyone-bed', 'break-bed', 'glint'].map((clip) => [
    clip,
    -10,
  ]),
  ['close-tick', -7],
  ['tick', -12],
])

// All in one worker, which opens one window.
test.describe.configure({ mode: 'default' })

let page: Page
let close: () => Promise<void>

test.beforeAll(async () => {
  ;({ page, close } = await openLab())
})

test.afterAll(() => close())

test.describe('rendered through the mixer at full volume', () => {
  test("the meter reads BS.1770's reference tone as -3.01 LUFS", async () => {
    const { loudness } = await page.evaluate(() => {
      const buffer = new AudioBuffer({ length: 48_000, numberOfChannels: 2, sampleRate: 48_000 })
      const tone = Float32Array.from({ length: 48_000 }, (_, index) => Math.sin((2 * Math.PI * 997 * index) / 48_000))
      buffer.copyToChannel(tone, 0)
      return lab.read(buffer)
    })
    expect(loudness).toBeCloseTo(-3.01, 1)
  })

  test('every cue is evenly loud, has headroom and ends without a click', async () => {
    const readings = await page.evaluate(() => Promise.all(lab.CLIP_NAMES.map(lab.readClip)))
    await test.info().attach('readings', { body: JSON.stringify(readings, null, 2), contentType: 'application/json' })

    expect(readings.map(({ clip }) => clip)).toEqual(expect.arrayContaining(SOUNDS.filter((sound) => !isOwnPad(sound))))
    for (const { clip, loudness, peak, ending, seam } of readings) {
      const error = Math.abs(loudness - LOUDNESS - (OFFSETS[clip] ?? 0))
      expect.soft(error, `${clip} is ${loudness} LUFS`).toBeLessThan(TOLERANCE)
      expect.soft(peak, `the peak of ${clip}`).toBeLessThan(-1)
      expect.soft(ending, `the end of ${clip}`).toBeLessThan(-55)
      if (seam !== null) expect.soft(seam, `the seam of ${clip}`).toBeLessThan(1)
    }
  })

  test("a struck cue starts within 3 ms, whatever the decoder's delay, and the theme hits as the title lands", async () => {
    for (const clip of ['buzz', 'tick', 'close-tick', 'tile', 'miss', 'landed', 'jackpot'] as const) {
      expect.soft(await page.evaluate((clip) => lab.readOnset(clip), clip), clip).toBeLessThan(3)
    }
    expect(await page.evaluate((ms) => lab.riseAt('theme', ms), TITLE_LANDS_MS)).toBeGreaterThan(6)
  })

  test('a whole spin is about as loud as a bed, and a run of tiles no louder than one', async () => {
    const spin = await page.evaluate(async () => lab.read(await lab.mix(lab.spinPlays(), 4)))
    expect(Math.abs(spin.loudness - LOUDNESS - OFFSETS['toss-up-bed'])).toBeLessThan(2)
    for (const hurried of [false, true]) {
      const run = await page.evaluate(async (fast) => lab.read(await lab.mix(lab.tilePlays(8, fast), 3)), hurried)
      expect(run.loudness).toBeLessThan(LOUDNESS + 2)
    }
  })

  test('every cue at once, four times over, stays below -1 dBFS', async () => {
    const { loudness, peak } = await page.evaluate(async () => {
      const plays = lab.CLIP_NAMES.map((clip) => ({ clip, atMs: 0, gain: 4 }))
      return lab.read(await lab.mix([...plays, ...lab.spinPlays()], 3))
    })
    await test.info().attach('pile-up', { body: JSON.stringify({ loudness, peak }), contentType: 'application/json' })
    expect(loudness).toBeGreaterThan(LOUDNESS)
    expect(peak).toBeLessThan(-1)
  })

  test('twelve seats have twelve pitches, each at least a whole tone from the next', async () => {
    const pitches = await page.evaluate((places) => Promise.all(places.map(lab.buzzPitch)), SEAT_PLACES)
    await test.info().attach('pitches', { body: JSON.stringify({ pitches }), contentType: 'application/json' })
    pitches.sort((low, high) => low - high)
    for (let seat = 1; seat < 12; seat++) expect(pitches[seat] - pitches[seat - 1]).toBeGreaterThanOrEqual(2)
  })

  for (const [levels, music, bed, effect] of [
    [{ muted: true }, -Infinity, -Infinity, -Infinity],
    [{ volume: 0.5 }, -12, -12, -12],
    [{ music: 0 }, -Infinity, -Infinity, 0],
    [{ beds: 0.5 }, 0, -12, 0],
    [{ effects: 0.5 }, 0, 0, -12],
  ] as const) {
    test(`${JSON.stringify(levels)} changes music by ${music} dB, a bed by ${bed} and effects by ${effect}`, async () => {
      const changeIn = (clip: 'bonus-clock' | 'bed' | 'buzz') =>
        page.evaluate(
          async ({ clip, levels }) => {
            const read = async (settings: object) => lab.read(await lab.mix([{ clip, atMs: 0 }], 0.5, settings))
            return (await read(levels)).loudness - (await read({})).loudness
          },
          { clip, levels },
        )
      expect(await changeIn('bonus-clock')).toBeCloseTo(music, 0)
      expect(await changeIn('bed')).toBeCloseTo(bed, 0)
      expect(await changeIn('buzz')).toBeCloseTo(effect, 0)
    })
  }

  for (const url of ['loud.wav', 'quiet.wav']) {
    test(`the host's ${url} is levelled, and starts without its opening silence`, async () => {
      const { seconds, loudness } = await page.evaluate((url) => lab.readOwnFile('miss', url), url)
      expect(seconds).toBeCloseTo(1.5)
      expect(Math.abs(loudness - LOUDNESS)).toBeLessThan(TOLERANCE)
    })
  }

  test('a silent file stays silent', async () => {
    expect((await page.evaluate(() => lab.readOwnFile('miss', 'silent.wav'))).peak).toBe(-Infinity)
  })
})

test.describe('the player', () => {
  async function watchPlayer() {
    await page.reload()
    const watched = await page.evaluateHandle(() => lab.watchPlayer())
    return {
      watched,
      started: () => watched.evaluate(({ seen }) => seen.started),
      status: () => watched.evaluate(({ seen }) => seen.status),
    }
  }

  for (const [url, trouble] of [
    ['notes.mp3', 'cannot be played'],
    ['gone.wav', 'is missing'],
  ]) {
    test(`names a file that ${trouble} and plays the built-in cue, until a good file is chosen`, async () => {
      const { watched, started, status } = await watchPlayer()
      const builtIn = await page.evaluate(async () => (await lab.readClip('miss')).seconds)
      const missWith = (url: string) =>
        watched.evaluate(({ player, configure }, url) => {
          configure({ files: { miss: { name: `My ${url}`, url } } })
          player.follow(lab.viewOf('puzzle'), [{ kind: 'miss' }])
        }, url)

      await missWith(url)
      await expect.poll(started).toEqual([builtIn])
      expect((await status())?.fileProblems).toEqual({
        miss: `“My ${url}” ${trouble}, so the built-in sound plays instead.`,
      })

      await missWith('loud.wav')
      await expect.poll(started).toEqual([builtIn, expect.closeTo(1.5)])
      expect((await status())?.fileProblems).toEqual({})
    })
  }

  test('starts the toss-up bed once for all its tiles, and never a cue that a cut overtook', async () => {
    const { watched, started } = await watchPlayer()
    await watched.evaluate(({ player }) => {
      player.follow(lab.viewOf('puzzle'), [{ kind: 'miss' }])
      player.follow(lab.viewOf('puzzle'), [{ kind: 'cut' }])
      player.follow(lab.viewOf('puzzle', { name: 'tile' }), [])
    })
    await expect.poll(started, { timeout: 20_000 }).toEqual([8])
    await watched.evaluate(({ player }) => {
      player.follow(lab.viewOf('puzzle', { name: 'tile' }), [])
      player.follow(lab.viewOf('puzzle', { name: 'last-call' }), [])
      player.test('miss')
    })
    await expect.poll(started).toEqual([8, 0.9])
  })

  test('plays a bed only while it can be heard, and once through all the steps of a round', async () => {
    const { watched, started } = await watchPlayer()
    const follow = (settings: object) =>
      watched.evaluate(({ player, configure }, settings) => {
        configure(settings)
        player.follow(lab.viewOf('puzzle'), [{ kind: 'miss' }])
      }, settings)
    const sorted = async () => (await started()).sort((one, other) => one - other)

    for (const silence of [{ muted: true }, { muted: false, beds: 0 }, { muted: false, music: 0 }])
      await follow(silence)
    await follow({ muted: false })
    await expect.poll(sorted).toEqual([0.9, 0.9, 0.9, 0.9, 19.2])
    await follow({ muted: false, volume: 0.5 })
    await follow({ muted: false, files: { bed: { name: 'Mine', url: 'quiet.wav' } } })
    await expect.poll(sorted).toEqual([0.9, 0.9, 0.9, 0.9, 0.9, 0.9, expect.closeTo(1.5), 19.2])
  })

  test('keeps an urgent cue decoded, and lets any other go', async () => {
    const kept = await page.evaluate(() => Promise.all([lab.isKept('tile'), lab.isKept('solve')]))
    expect(kept).toEqual([true, false])
  })

  test('finds an output by its label, falls back when it goes, and takes it up when it returns', async () => {
    const { watched, status } = await watchPlayer()
    const outputs = await page.evaluate(() => lab.listOutputs())
    expect(outputs.map(({ label }) => label)).toEqual(['Fake Audio Output 1', 'Fake Audio Output 2'])
    const { id, label } = outputs[1]
    const sink = () => watched.evaluate(({ seen }) => seen.context && Reflect.get(seen.context, 'sinkId'))
    const plug = (isIn: boolean) =>
      page.evaluate((isIn) => {
        const { mediaDevices } = navigator
        mediaDevices.enumerateDevices = isIn ? MediaDevices.prototype.enumerateDevices : async () => []
        mediaDevices.dispatchEvent(new Event('devicechange'))
      }, isIn)

    await watched.evaluate(({ player, configure }, label) => {
      configure({ device: { id: 'an id from another day', label } })
      player.test('toss-up-bed')
    }, label)
    await expect.poll(sink, { timeout: 20_000 }).toBe(id)

    await plug(false)
    await expect.poll(status).toMatchObject({ deviceProblem: expect.stringContaining(label) })
    expect(await sink()).toBe('')

    await plug(true)
    await expect.poll(status).toMatchObject({ deviceProblem: null })
    expect(await sink()).toBe(id)
  })

  test('reports a context that cannot be opened, and throws nothing', async () => {
    const { watched, status } = await watchPlayer()
    await watched.evaluate(({ player }) => {
      Reflect.set(window, 'AudioContext', function () {
        throw new DOMException('No device', 'NotSupportedError')
      })
      player.test('buzz')
    })
    await expect.poll(status).toMatchObject({ deviceProblem: expect.stringContaining('No sound output') })
    expect(await page.pageErrors()).toEqual([])
  })
})
