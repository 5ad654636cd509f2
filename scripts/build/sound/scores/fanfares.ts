import { crash, kick, snare } from '../synth/drums'
import { bass, bell, brass, mutedBrass, strings, timpani } from '../synth/instruments'
import { beat, play, sixteenthAt } from '../synth/notation'
import { lasting } from '../synth/score'

// Each quotes the theme's first figure: down a third, then up past where it began.

const STEP = sixteenthAt(160)

export const solve = lasting(3.2, (channel) => {
  play(channel(0.6, 0.1, 0.3), brass, 0, STEP, 'C5:2 A4 D5:2 E5 G5:2 A5:12')
  const section = 'F4+A4:2 C4+F4 F4+Bb4:2 G4+C5 Bb4+E5:2 A4+C5+F5:12'
  play(channel(0.32, -0.45, 0.3), brass, 0, STEP, section)
  play(channel(0.33, 0.45, 0.2), brass, 0, STEP, 'F3:3 G3:3 C4:2 F3+C4:12')
  play(channel(0.42, 0, 0), bass, 0, STEP, 'F2:3 G2:3 C2:2 F2:12')
  play(channel(0.15, -0.3, 0.5), bell, 8 * STEP, STEP * 0.6, 'F5 A5 C6 D6 F6 G6 A6 C7 F7')
  play(channel(0.35, 0, 0.25), timpani, 8 * STEP, STEP, 'F2')
  const drums = channel(0.5, 0, 0.12)
  beat(drums, kick, 0, STEP, 'X..X ..X. X')
  beat(drums, snare, 0, STEP, 'X..x ooxx X')
  crash(channel(0.33, 0.35, 0.2), 8 * STEP, 1)
})

/** The envelope, won. */
export const jackpot = lasting(5.4, (channel) => {
  const drums = channel(0.5, 0, 0.12)
  const tune = 'C5:3 A4:3 D5:6 F5:2 D5:2 | F5:2 F5 Ab5:3 G5:2 G5 Bb5:3 | A5:20'
  play(channel(0.6, 0.1, 0.3), brass, 0, STEP, tune)
  const section = 'F4+A4:3 C4+F4:3 F4+Bb4:6 Bb4+D5:4 | Ab4+Db5:3 Db5+F5:3 Bb4+Eb5:3 Eb5+G5:3 | A4+C5+F5:20'
  play(channel(0.32, -0.45, 0.3), brass, 0, STEP, section)
  play(channel(0.33, 0.45, 0.2), brass, 0, STEP, 'F3:6 Bb3:10 | Db3+Ab3:6 Eb3+Bb3:6 | F3+C4:20')
  play(channel(0.42, 0, 0), bass, 0, STEP, 'F2:3 F2:3 Bb1:6 Bb2:4 | Db2:3 Db2:3 Eb2:3 Eb2:3 | F2:20')
  play(channel(0.14, 0.6, 0.5), strings, 0, STEP, 'A5:6 Bb5:10 | -:12 | C5+G5+C6:20')
  play(channel(0.35, 0, 0.25), timpani, 0, STEP, 'F2:16 | Db2:6 Eb2:6 | F2:18 F2')
  const sparkle = 'F5 A5 C6 F6 A5 C6 F6 A6 C6 F6 A6 C7 F6 A6 C7 F7'
  play(channel(0.14, -0.3, 0.5), bell, 28 * STEP, STEP * 0.8, sparkle)
  beat(drums, kick, 0, STEP, 'X..X ..X. .... X... | X..X.. X..X.. | X')
  beat(drums, snare, 0, STEP, '.... ..X. ..oo xxXx | X..X.. Xooxxx | X')
  beat(channel(0.33, 0.35, 0.2), crash, 0, 4 * STEP, 'X... x.. X')
})

/** The envelope, lost: sorry, but warm. */
export const consolation = lasting(3.2, (channel) => {
  play(channel(0.3, 0.15, 0.3), mutedBrass, 0.3, 0.12, 'C4:3 A3:3 Db4:4 C4:4')
  play(channel(0.25, -0.3, 0.5), strings, 0.3, 0.12, 'F3+A3+E4:6 F3+Bb3+G4:5 F3+A3+F4:8')
  play(channel(0.25, 0, 0), bass, 0.3, 0.12, 'F2:6 Bb1:4 F2:7')
  play(channel(0.14, 0.3, 0.5), bell, 0, 0.12, 'C6 A5 F5:10.5 A5+F6:12')
})
