import { ENVELOPE_SUSPENSE_MS, SWEEP_MS } from '@shared/direction'
import { crash, kick, roll, snare, tom, whoosh } from '../synth/drums'
import { bell, brass, marimba, strings, timpani } from '../synth/instruments'
import { beat, play } from '../synth/notation'
import { lasting, looping } from '../synth/score'

// The sounds that lead up to a reveal, or mark one.

/** The wheel has stopped. Bare fifths are neither good news nor bad. */
export const landed = lasting(1.1, (channel) => {
  play(channel(0.4, 0, 0.3), marimba, 0, 1, 'C4+G4+C5')
  play(channel(0.14, 0, 0.4), bell, 0, 1, 'G5')
  play(channel(0.25, 0, 0.2), timpani, 0, 1, 'C3')
})

/** A letter's sum: a till, heard from afar. */
export const sum = lasting(1.1, (channel) => {
  play(channel(0.3, -0.2, 0.3), marimba, 0, 0.06, 'F5 A5 C6')
  play(channel(0.16, 0.3, 0.4), bell, 0.12, 1, 'F6+A6')
})

/** Runs from left to right with an answer. */
export const sweep = lasting(SWEEP_MS / 1000 + 1, (channel) => {
  const seconds = SWEEP_MS / 1000
  const notes = 'F4 G4 A4 C5 D5 F5 G5 A5 C6 D6 F6 G6 A6 C7'.split(' ')
  for (const [index, note] of notes.entries()) {
    const along = index / (notes.length - 1)
    play(channel(0.2, 1.4 * along - 0.7, 0.5), bell, along * seconds * 0.9, 1, note)
  }
  play(channel(0.16, 0, 0.5), strings, 0, seconds + 0.4, 'C3+G3+Bb3+F4')
  whoosh(channel(0.16, 0, 0.4), 0, seconds, 600, 9000)
})

/** The wipe that brings on a round's card. */
export const card = lasting(1.6, (channel) => {
  whoosh(channel(0.7, -0.5, 0.3), 0, 0.3, 300, 3500)
  whoosh(channel(0.5, 0.5, 0.4), 0.12, 0.3, 1200, 8000)
  kick(channel(0.3, 0, 0.2), 0.4, 1)
  play(channel(0.2, 0, 0.5), marimba, 0.4, 1, 'F4+C5+G5')
})

const STROKE_SECONDS = 0.04

/** Even, so that it can end at any moment. */
export const drumRoll = looping(64 * STROKE_SECONDS, (channel) => {
  beat(channel(0.5, 0, 0.3), snare, 0, STROKE_SECONDS, 'x'.repeat(64))
  beat(channel(0.12, 0, 0.3), tom, STROKE_SECONDS / 2, 2 * STROKE_SECONDS, 'xo'.repeat(16))
})

/** Swells over the drum roll from the breaking of the seal until the card can be read. */
export const unseal = lasting(ENVELOPE_SUSPENSE_MS / 1000 + 0.7, (channel) => {
  const seconds = ENVELOPE_SUSPENSE_MS / 1000
  roll(channel(0.5, 0.1, 0.25), snare, 0, seconds)
  roll(channel(0.2, -0.2, 0.25), tom, 0, seconds)
  play(channel(0.16, -0.3, 0.4), strings, 0, seconds / 3, 'C4+G4 C4+A4 C4+Bb4')
  whoosh(channel(0.25, 0.3, 0.3), 0, seconds, 400, 7000)
})

/** Third or second place. It ends on the dominant, since the champion is still to come. */
export const place = lasting(2.2, (channel) => {
  play(channel(0.5, 0.1, 0.3), brass, 0, 0.1, 'F4+A4+D5:2 G4+C5+E5:8')
  play(channel(0.33, -0.4, 0.2), brass, 0, 0.1, 'Bb2+F3:2 C3+G3:8')
  play(channel(0.4, 0, 0.25), timpani, 0, 0.1, 'Bb2:2 C3')
  crash(channel(0.3, 0.35, 0.2), 0.2, 1)
})
