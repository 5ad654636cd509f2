import type { Drum } from './drums'
import type { Instrument } from './instruments'
import type { Channel } from './parts'

const SEMITONES = 'C D EF G A B'
/** The share of a note's time that it sounds for, so that a repeated note is heard twice. */
const TONGUING = 0.88
const FORCES: Partial<Record<string, number>> = { X: 1, x: 0.6, o: 0.3 }

/** The frequency of a note such as `A4`, `Bb2` or `F#5`. */
function hzOf(note: string): number {
  const [, letter, accidental, octave] = /^([A-G])([b#]?)(\d)$/.exec(note) ?? []
  if (!letter) throw new Error(`"${note}" is not a note.`)
  const semitone = SEMITONES.indexOf(letter) + (accidental === '#' ? 1 : accidental === 'b' ? -1 : 0)
  return 440 * 2 ** (Number(octave) - 4 + (semitone - 9) / 12)
}

/**
 * Plays a line such as `C4:2 E4 - C4+E4+G4:4`. A number after a colon is a length in steps (1 if left out),
 * `+` joins a chord, `-` rests, and `|` is only a bar line for the reader.
 */
export function play(channel: Channel, instrument: Instrument, at: number, step: number, line: string): void {
  let time = at
  for (const word of line.split(/[\s|]+/).filter(Boolean)) {
    const [chord = '-', steps = '1'] = word.split(':')
    const length = Number(steps) * step
    for (const hz of chord === '-' ? [] : chord.split('+').map(hzOf)) {
      instrument(channel, time, hz, length * TONGUING)
    }
    time += length
  }
}

/** Plays a pattern such as `X..o x...`, a step to a character: `X` hard, `x` plain, `o` soft, and `.` rests. */
export function beat(channel: Channel, drum: Drum, at: number, step: number, pattern: string): void {
  for (const [index, stroke] of [...pattern.replace(/[\s|]/g, '')].entries()) {
    const force = FORCES[stroke]
    if (force) drum(channel, at + index * step, force)
  }
}

export const sixteenthAt = (beatsPerMinute: number) => 15 / beatsPerMinute
