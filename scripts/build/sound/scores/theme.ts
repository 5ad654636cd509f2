import { TITLE_LANDS_MS } from '@shared/direction'
import { crash, hat, kick, roll, snare, tom, whoosh } from '../synth/drums'
import { bass, bell, brass, strings, timpani } from '../synth/instruments'
import { beat, play, sixteenthAt } from '../synth/notation'
import { lasting, type OpenChannel } from '../synth/score'

// Every cue is in F major or D minor, so that any two can overlap.

const STEP = sixteenthAt(144)
const BAND_SECONDS = 12
/** From a hit until the band's pick-up. */
const HIT_SECONDS = 8 * STEP

const TUNE = `
  C5:3  A4:3 D5:4  -:2  C5:2 A4:2        |
  Bb4:3 G4:3 E5:4  -:2  D5:2 C5:2        |
  E5:3  C5:3 F#5:4 -:2  E5:2 D5:2        |
  F5:3  D5:3 A5:4  G5:2 F5:2 Db5:2       |
  F5:2 - F5 -:2 Ab5:2 G5:2 - G5 -:2 Bb5:2 | A5:14 -:2 F5:2`

const SECTION = `
  A3+D4+G4:2 - A3+C4+F4:2  - C4+F4+A4:4   -:6 |
  Bb3+D4+F4:2 - A3+Bb3+D4:2 - E4+A4+Bb4:4  -:6 |
  E4+G4+C5:2 - C4+E4+G4:2  - F#4+A4+C5:4  -:6 |
  D4+A4+Bb4:2 - D4+F4+A4:2 - G4+Db5+F5:4  -:6 |
  F4+Ab4+Db5:2 - F4+Ab4+Db5 -:2 Ab4+Db5+F5:2 G4+Bb4+Eb5:2 - G4+Bb4+Eb5 -:2 Bb4+Eb5+G5:2 | A4+D5+F5:14 -:2 F4+A4+C5:2`

const TROMBONES =
  '-:12 F3:2 F#3:2 | G3:3 -:9 G3:2 G#3:2 | A3:3 -:9 F#3:2 A3:2 | Bb3:6 Eb3:10 | Db3:8 Eb3:8 | F3+C4:14 -:2 F3:2'

const STRINGS = 'F4+C5:6 F4+D5:10 | F4+Bb4:6 E4+Bb4:10 | G4+C5:6 F#4+C5:10 | A4+D5:6 G4+Db5:10 | -:16 | C5+G5+C6:14'

const BASS = `
  F2:3  F2:3  D2:2  -:1 D3 A2:2 F2:2 F#2:2   |
  G2:3  G2:3  C2:2  -:1 C3 G2:2 Bb2:2 G#2:2  |
  A2:3  A2:3  D2:2  -:1 D3 A2:2 F#2:2 A2:2   |
  Bb2:3 Bb2:3 Eb2:2 -:1 Eb3 Bb2:2 G2:2 Eb2:2 |
  Db2:2 - Db2 -:2 Db3:2 Eb2:2 - Eb2 -:2 Eb3:2 | F2:14 -:2 F2:2`

/** A big band: a pick-up, a figure that climbs through four bars, stop-time, a last chord and a stab. */
function band(channel: OpenChannel, at: number) {
  const downbeat = at + 8 * STEP
  const lastChord = downbeat + 80 * STEP
  const trumpets = channel(0.62, 0.1, 0.28)
  play(trumpets, brass, at, STEP, `-:2 C4:2 D4 F4 G4 A4 | ${TUNE}`)
  play(channel(0.27, -0.45, 0.3), brass, downbeat, STEP, SECTION)
  play(channel(0.36, 0.45, 0.2), brass, downbeat, STEP, TROMBONES)
  play(channel(0.16, 0.6, 0.5), strings, downbeat, STEP, STRINGS)
  play(channel(0.45, 0, 0), bass, downbeat, STEP, BASS)

  const bells = channel(0.13, -0.3, 0.45)
  play(bells, (to, at, hz, length) => bell(to, at, hz * 2, length), downbeat, STEP, TUNE)
  play(bells, bell, lastChord, STEP / 2, '-:2 F5 G5 A5 C6 D6 F6 G6 A6 C7 F7')
  play(channel(0.4, -0.1, 0.25), timpani, lastChord - 16 * STEP, STEP, 'Db2:8 Eb2:8 | F2:16 F2')

  const drums = channel(0.55, 0, 0.1)
  const cymbals = channel(0.3, 0.35, 0.15)
  beat(drums, snare, at, STEP, `Xoox ..xX ${'.... X... .o.. X..o'.repeat(4)} X..X .... X..X oxxX X... .... .... ..ox X`)
  beat(drums, tom, at, STEP, `.... Xx.. ${'.'.repeat(64)} .... xx.. .... ....`)
  beat(drums, kick, downbeat, STEP, `${'X..x ..X. ..x. ....'.repeat(4)} X..X ..X. X..X ..X. X... .... .... .... X`)
  beat(cymbals, hat, downbeat, STEP, 'x.Xo x.X. x.Xo x.X.'.repeat(4))
  beat(cymbals, crash, downbeat, 8 * STEP, 'X. .. x. .. xx X. x')
}

/** The whole band on one chord. */
function hit(channel: OpenChannel, at: number) {
  play(channel(0.42, 0.1, 0.35), brass, at, STEP, 'C5+F5+A5:7')
  play(channel(0.36, -0.45, 0.3), brass, at, STEP, 'F3+C4+A4:7')
  play(channel(0.45, 0, 0), bass, at, STEP, 'F2:7')
  play(channel(0.55, -0.1, 0.25), timpani, at, STEP, 'F2')
  play(channel(0.13, -0.3, 0.5), bell, at, STEP / 2, 'F6+C7:2 A6 C7 F7')
  kick(channel(0.6, 0, 0.15), at, 1)
  crash(channel(0.45, 0.35, 0.25), at, 1)
}

/** Chords climb over a held dominant, and the drums quicken. It stops a breath short of `seconds`. */
function build(channel: OpenChannel, seconds: number) {
  const step = seconds / 48
  const chords = ['C3+G3+C4', 'C3+Bb3+D4+F4', 'C3+C4+E4+G4', 'C3+D4+F4+Bb4']
  for (const [index, chord] of chords.entries()) {
    const [at, swell] = [index * 12 * step, 0.4 + 0.2 * index]
    play(channel(0.2 * swell, 0.3, 0.5), strings, at, step, `${chord}:${index === 3 ? 11 : 13}`)
    play(channel(0.35 * swell, -0.1, 0.3), timpani, at, step, index < 2 ? 'C2' : 'C2:6 C2')
    play(channel(0.3 * swell, 0, 0), bass, at, step, 'C2:2 '.repeat(index === 3 ? 5 : 6))
  }
  play(channel(0.07, -0.4, 0.6), bell, 0, step, 'C6:3 A5:3 D6:6 | D6:3 Bb5:3 F6:6 | E6:3 C6:3 G6:6')
  play(channel(0.25, -0.3, 0.3), brass, 24 * step, step, 'G4:3 E4:3 A4:6 | Bb4:3 C5:3 D5:2 E5:2')
  roll(channel(0.22, 0.1, 0.2), snare, 24 * step, 22 * step)
  whoosh(channel(0.16, 0, 0.4), 24 * step, 22 * step, 400, 9000)
}

const TITLE_LANDS = TITLE_LANDS_MS / 1000

export const theme = lasting(TITLE_LANDS + HIT_SECONDS + BAND_SECONDS, (channel) => {
  build(channel, TITLE_LANDS)
  hit(channel, TITLE_LANDS)
  band(channel, TITLE_LANDS + HIT_SECONDS)
})

/** The theme without its build, for which the finale has a drum roll. */
export const champion = lasting(HIT_SECONDS + BAND_SECONDS, (channel) => {
  hit(channel, 0)
  band(channel, HIT_SECONDS)
})
