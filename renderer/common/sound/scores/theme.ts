import { crash, hat, kick, snare, tom } from '../synth/drums'
import { bass, bell, brass, strings, timpani } from '../synth/instruments'
import { beat, play, sixteenthAt } from '../synth/notation'
import { lasting } from '../synth/render'

// Every cue is in F major or D minor, so that any two can overlap.

const STEP = sixteenthAt(144)
const DOWNBEAT = 8 * STEP
const LAST_CHORD = DOWNBEAT + 80 * STEP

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
export const theme = lasting(12, (channel) => {
  const trumpets = channel(0.62, 0.1, 0.28)
  play(trumpets, brass, 0, STEP, `-:2 C4:2 D4 F4 G4 A4 | ${TUNE}`)
  play(channel(0.27, -0.45, 0.3), brass, DOWNBEAT, STEP, SECTION)
  play(channel(0.36, 0.45, 0.2), brass, DOWNBEAT, STEP, TROMBONES)
  play(channel(0.16, 0.6, 0.5), strings, DOWNBEAT, STEP, STRINGS)
  play(channel(0.45, 0, 0), bass, DOWNBEAT, STEP, BASS)

  const bells = channel(0.13, -0.3, 0.45)
  play(bells, (to, at, hz, length) => bell(to, at, hz * 2, length), DOWNBEAT, STEP, TUNE)
  play(bells, bell, LAST_CHORD, STEP / 2, '-:2 F5 G5 A5 C6 D6 F6 G6 A6 C7 F7')
  play(channel(0.4, -0.1, 0.25), timpani, LAST_CHORD - 16 * STEP, STEP, 'Db2:8 Eb2:8 | F2:16 F2')

  const drums = channel(0.55, 0, 0.1)
  const cymbals = channel(0.3, 0.35, 0.15)
  beat(drums, snare, 0, STEP, `Xoox ..xX ${'.... X... .o.. X..o'.repeat(4)} X..X .... X..X oxxX X... .... .... ..ox X`)
  beat(drums, tom, 0, STEP, `.... Xx.. ${'.'.repeat(64)} .... xx.. .... ....`)
  beat(drums, kick, DOWNBEAT, STEP, `${'X..x ..X. ..x. ....'.repeat(4)} X..X ..X. X..X ..X. X... .... .... .... X`)
  beat(cymbals, hat, DOWNBEAT, STEP, 'x.Xo x.X. x.Xo x.X.'.repeat(4))
  beat(cymbals, crash, DOWNBEAT, 8 * STEP, 'X. .. x. .. xx X. x')
})
