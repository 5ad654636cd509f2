import { hat, kick, snare, tom, woodblock } from '../synth/drums'
import { bass, bell, keys, marimba, pluck, strings, type Instrument } from '../synth/instruments'
import { beat, play, sixteenthAt } from '../synth/notation'
import { looping, type OpenChannel } from '../synth/score'

// Music to talk over, one loop for each kind of segment. None has a tune, and each keeps clear of the upper middle,
// where speech is understood.

function bed(bars: number, beatsPerMinute: number, perform: (channel: OpenChannel, step: number) => void) {
  const step = sixteenthAt(beatsPerMinute)
  return looping(bars * 16 * step, (channel) => perform(channel, step))
}

/** Writes a bar for each of `bars`, which are parted by spaces. */
const each = (bars: string, write: (bar: string) => string) => bars.split(' ').map(write).join(' | ')

/** Each chord is held until the next has come in. */
const legato: Instrument = (channel, at, hz, length) => strings(channel, at, hz, length * 1.15)

/** An easy groove. It is heard the longest, so it has eight bars. */
export const roundBed = bed(8, 100, (channel, step) => {
  const chords = 'A3+C4+E4 A3+C4+F4 Bb3+D4+F4 Bb3+D4+G4 A3+C4+G4 A3+C4+F4 A3+D4+F4 G3+Bb3+E4'
  play(
    channel(0.22, 0, 0.35),
    keys,
    0,
    step,
    each(chords, (chord) => `${chord}:6 ${chord}:10`),
  )
  const roots = 'F2 D2 G2 C2 A2 D2 Bb1 C2'
  play(
    channel(0.3, 0, 0),
    bass,
    0,
    step,
    each(roots, (root) => `${root}:5 - ${root}:2 -:6 ${root}:2`),
  )
  play(channel(0.08, 0, 0.5), marimba, 0, step, '-:26 C5:2 D5:4 | -:26 D5:2 C5:4 | -:26 A4:2 C5:4 | -:26 G4:6')
  beat(channel(0.22, 0, 0.05), kick, 0, step, 'X... ..o. x... ....'.repeat(8))
  beat(channel(0.06, 0, 0.3), woodblock(620), 0, step, '.... x... .... x...'.repeat(8))
  beat(channel(0.1, 0, 0.1), hat, 0, step, 'o.x.'.repeat(32))
})

/** A train at speed. */
export const expressBed = bed(4, 150, (channel, step) => {
  play(
    channel(0.22, 0, 0),
    bass,
    0,
    step,
    each('D2 D2 F2 G2', (root) => `${root}:2 ${root} ${root} `.repeat(4)),
  )
  const chords = 'A3+D4+F4 A3+C4+F4 A3+C4+F4 Bb3+D4+G4'
  play(
    channel(0.13, 0, 0.3),
    pluck,
    0,
    step,
    each(chords, (chord) => `-:2 ${chord}:2 `.repeat(4)),
  )
  beat(channel(0.07, 0, 0.1), snare, 0, step, 'xoXo'.repeat(16))
  beat(channel(0.17, 0, 0.05), kick, 0, step, 'X...'.repeat(16))
})

/** Time is short: one note ticks on while the chords close in. */
export const finalSpinBed = bed(4, 120, (channel, step) => {
  play(
    channel(0.2, 0, 0),
    bass,
    0,
    step,
    each('D2 D2 Bb1 C2', (root) => `${root}:2 `.repeat(8)),
  )
  play(
    channel(0.13, 0, 0.5),
    legato,
    0,
    step,
    each('D3+A3+F4 D3+A3+G4 D3+Bb3+F4 E3+G3+E4', (chord) => `${chord}:16`),
  )
  play(channel(0.12, 0, 0.3), marimba, 0, step, 'A4:3 A4:3 D5:2 '.repeat(8))
  beat(channel(0.2, 0, 0.2), tom, 0, step, `${'x... .... .... ....'.repeat(3)} x... .... ..o. o.x.`)
  beat(channel(0.1, 0, 0.1), hat, 0, step, '..x.'.repeat(16))
})

/** A heartbeat in the dark. */
export const bonusBed = bed(4, 72, (channel, step) => {
  const chords = 'D2+A3+F3+E4 D2+Bb3+F3+D4 D2+Bb3+G3+E4 D2+A3+G3+D4'
  play(
    channel(0.16, 0, 0.6),
    legato,
    0,
    step,
    each(chords, (chord) => `${chord}:16`),
  )
  beat(channel(0.4, 0, 0.1), kick, 0, step, 'Xx.. '.repeat(16))
  play(channel(0.04, 0, 0.9), bell, 0, step, '-:8 A5:16 F5:16 G5:16 E5:8')
})

/** Bright and busy, for a room full of phones. */
export const everyoneBed = bed(4, 116, (channel, step) => {
  play(
    channel(0.2, 0, 0),
    bass,
    0,
    step,
    each('F2 D2 Bb1 C2', (root) => `${root}:3 ${root}:3 -:2 `.repeat(2)),
  )
  const figure = (low: string, middle: string, high: string) =>
    `${low}:2 ${middle} ${high}:2 ${middle} ${high}:2 `.repeat(2)
  const figures =
    figure('F4', 'A4', 'C5') + figure('F4', 'A4', 'D5') + figure('F4', 'Bb4', 'D5') + figure('E4', 'G4', 'C5')
  play(channel(0.14, 0, 0.3), marimba, 0, step, figures)
  play(
    channel(0.13, 0, 0.3),
    keys,
    0,
    step,
    each('A3+C4 A3+D4 Bb3+D4 G3+C4', (chord) => `${chord}:16`),
  )
  beat(channel(0.17, 0, 0.05), kick, 0, step, 'X...'.repeat(16))
  beat(channel(0.12, 0, 0.1), hat, 0, step, '..xo'.repeat(16))
})

/** A bossa nova for the interval. */
export const breakBed = bed(8, 126, (channel, step) => {
  const chords = 'A3+C4+E4+G4 A3+C4+E4+F4 Bb3+D4+F4+A4 Bb3+D4+E4+A4 G3+C4+E4+A4 F#3+C4+E4+A4 F3+Bb3+D4+A4 E3+Bb3+D4+G4'
  play(
    channel(0.18, 0, 0.35),
    keys,
    0,
    step,
    each(chords, (chord) => `${chord}:4 -:2 ${chord}:4 -:2 ${chord}:4`),
  )
  const walk = (pair: string) => pair.replace(/(.+)\/(.+)/, '$1:6 $1:2 $2:6 $2:2')
  play(channel(0.3, 0, 0), bass, 0, step, each('F2/C2 D2/A2 G2/D2 C2/G2 A2/E2 D2/A2 G2/D2 C2/G2', walk))
  beat(channel(0.09, 0, 0.3), woodblock(760), 0, step, 'x... ..x. .... x... | .... x... ..x. ....'.repeat(4))
  beat(channel(0.1, 0, 0.1), hat, 0, step, 'x.o.'.repeat(32))
  beat(channel(0.16, 0, 0.05), kick, 0, step, 'X... ..o.'.repeat(16))
})
