import { COUNTDOWN_SECONDS } from '../../../../renderer/common/sound/clips'
import { hat, kick, snare, tom, whoosh, woodblock } from '../synth/drums'
import { bass, bell, marimba, pluck, strings } from '../synth/instruments'
import { beat, play, sixteenthAt } from '../synth/notation'
import { lasting, looping } from '../synth/score'

/** Two beats a second, so that background music keeps time with a clock. */
const STEP = sixteenthAt(120)

const pulse = (low: string, high: string) =>
  `${low}:2 ${low} ${high} -:2 ${low}:2 ${low}:2 ${low} ${high} - ${low} ${low}:2 | `

/** Four bars that end on the dominant, so the loop never comes to rest. It leaves the middle free for a voice. */
export const tossUpBed = looping(8, (channel) => {
  const roots = pulse('D2', 'D3') + pulse('D2', 'D3') + pulse('Bb1', 'Bb2') + pulse('A1', 'A2')
  play(channel(0.5, 0, 0), bass, 0, STEP, roots)

  const figure = (top: string, turn: string) => `D4 A4 ${top} D4 A4 ${top} D4 A4 ${turn} D4 A4 ${top} D4 A4 G4 A4 | `
  const figures = figure('D5', 'E5') + figure('E5', 'F5') + figure('F5', 'G5')
  const dominant = 'E4 A4 D5 E4 A4 D5 E4 A4 C#5 E4 A4 C#5 E5 G5 E5 C#5'
  play(channel(0.34, -0.4, 0.35), pluck, 0, STEP, figures + dominant)
  play(channel(0.15, 0.5, 0.3), marimba, 0, STEP, '-:6 A5:8 A5:2 | -:6 A5:10 | -:6 Bb5:8 Bb5:2 | -:6 A5:10')
  play(channel(0.15, 0.3, 0.5), strings, 0, STEP, 'D3+A3+F4:16 D3+A3+E4:16 D3+Bb3+F4:16 E3+A3+G4:16')

  const drums = channel(0.4, 0, 0.12)
  beat(drums, kick, 0, STEP, 'X... .... X..o ....'.repeat(4))
  beat(drums, tom, 60 * STEP, STEP, 'o.ox')
  beat(channel(0.2, -0.15, 0.3), woodblock(1180), 0, STEP, '.... x... .... x...'.repeat(4))
  beat(channel(0.3, 0.4, 0.1), hat, 0, STEP, 'x.Xo'.repeat(16))
  whoosh(channel(0.12, 0, 0.4), 7, 1, 900, 6000)
})

/** A tick and a tock to each second over a heartbeat. It stays on one chord, so the countdown can join at any second. */
export const bonusClock = looping(4, (channel) => {
  beat(channel(0.7, -0.3, 0.25), woodblock(1175), 0, STEP, 'X... ....'.repeat(4))
  beat(channel(0.55, 0.3, 0.25), woodblock(880), 0, STEP, '.... X...'.repeat(4))
  beat(channel(0.36, 0, 0.05), kick, 0, STEP, 'X.x. ....'.repeat(4))
  beat(channel(0.15, 0.5, 0.1), hat, 0, STEP, '..x. ..xo'.repeat(4))
  play(channel(0.42, 0, 0), bass, 0, STEP, 'D2:2 D2:2 -:2 A2:2 D2:2 D2:2 -:2 C3:2 | '.repeat(2))
  const figure = '-:2 A4 D5 -:2 E5:2 -:2 A4 D5 -:2 F5:2 | -:2 A4 D5 -:2 G5:2 -:2 A4 D5 -:2 E5:2'
  play(channel(0.25, 0.35, 0.35), marimba, 0, STEP, figure)
  play(channel(0.17, -0.4, 0.5), strings, 0, STEP, 'D3+A3+E4:18')
  play(channel(0.17, 0.4, 0.5), strings, 16 * STEP, STEP, 'D3+A3+F4:18')
})

/** Lies over the bonus clock's last seconds, and climbs a step with each. */
export const countdown = lasting(COUNTDOWN_SECONDS + 0.6, (channel) => {
  play(channel(0.3, 0, 0.35), bell, 0, STEP, 'D6:8 E6:8 F6:8 G6:4 G6:4 A6:2 A6:2 A6:2 A6:2')
  play(channel(0.3, -0.3, 0.4), strings, 0, STEP, 'A4+D5:8 A4+E5:8 A4+F5:8 Bb4+G5:8 C#5+A5:8')
  beat(channel(0.25, 0.2, 0.2), snare, 3, STEP, 'o.o. o.oo ooxx xxXX')
  whoosh(channel(0.2, 0, 0.3), 3, 1.95, 500, 7000)
})
