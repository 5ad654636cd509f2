import { kick, tom, whoosh, woodblock } from '../synth/drums'
import { bell, gong, klaxon, marimba, strings, timpani } from '../synth/instruments'
import { play } from '../synth/notation'
import { lasting } from '../synth/score'

// The sounds of ordinary play. They are heard often, so they are kept plain.

export const newPuzzle = lasting(2.4, (channel) => {
  whoosh(channel(0.16, 0, 0.4), 0, 0.5, 700, 8000)
  play(channel(0.3, -0.5, 0.4), bell, 0, 0.075, 'F5:2 G5:2 D6:2')
  play(channel(0.3, 0.5, 0.4), bell, 0.075, 0.075, 'C6:2 A5:2 G6:2')
  play(channel(0.3, 0, 0.5), bell, 0.52, 1, 'A5+C6+F6:2')
  play(channel(0.3, 0, 0.3), marimba, 0.52, 1, 'F3+C4')
  play(channel(0.16, 0, 0.5), strings, 0.25, 1, 'F3+C4+G4+A4')
})

export const tile = lasting(1.4, (channel) => {
  play(channel(0.6, 0, 0.3), bell, 0, 1.7, 'C6')
  play(channel(0.13, 0.4, 0.4), bell, 0.012, 1, 'G6+C7')
  play(channel(0.25, -0.2, 0.2), marimba, 0, 1, 'C5')
})

/** A tile that turns by itself. */
export const glint = lasting(0.9, (channel) => {
  play(channel(0.5, -0.15, 0.4), marimba, 0, 1, 'A5')
  play(channel(0.15, 0.3, 0.5), bell, 0, 1, 'A6')
})

export const miss = lasting(0.9, (channel) => {
  play(channel(0.5, -0.2, 0.12), klaxon, 0, 0.48, 'D3')
  play(channel(0.45, 0.2, 0.12), klaxon, 0, 0.48, 'Eb3+Ab3')
  kick(channel(0.25, 0, 0), 0, 1)
})

/** The flapper's snap, and the knock of the peg behind it. */
export const tick = lasting(0.2, (channel) => {
  woodblock(1350)(channel(0.6, 0, 0.025), 0, 1)
  woodblock(470)(channel(0.45, 0, 0.025), 0.003, 1)
})

/** A peg in close-up: lower, with the weight of the wheel behind it, and no hall. */
export const closeTick = lasting(0.35, (channel) => {
  woodblock(980)(channel(0.55, 0, 0), 0, 1)
  woodblock(330)(channel(0.6, 0, 0), 0.003, 1)
  play(channel(0.1, 0, 0), marimba, 0.003, 1, 'D4')
  tom(channel(0.14, 0, 0), 0.004, 1)
})

/** Short pips lead into a long note. */
export const buzz = (note: string, pips = 1) =>
  lasting(1.2, (channel) => {
    play(channel(0.55, 0, 0.18), klaxon, 0, 0.055, `${`${note} - `.repeat(pips)}${note}:6`)
    play(channel(0.14, 0, 0.3), (to, at, hz) => bell(to, at, hz * 3, 1), 0, 0.055, `${note}:2 ${note}`)
  })

export const finalSpin = lasting(3, (channel) => {
  play(channel(0.6, 0, 0.3), (to, at, hz) => gong(to, at, hz, 2.8), 0, 0.24, 'A5 A5 A5')
  play(channel(0.35, 0, 0.3), timpani, 0.48, 1, 'D2')
  play(channel(0.13, 0, 0.5), strings, 0.48, 1.4, 'D3+A3+D4')
})

export const timeUp = lasting(1.9, (channel) => {
  play(channel(0.4, -0.25, 0.22), klaxon, 0, 0.11, 'A3+Eb4:2 G#3+D4:2 D3+Ab3:7')
  play(channel(0.25, 0.3, 0.35), gong, 0.44, 1.6, 'D4')
  play(channel(0.4, 0, 0.2), timpani, 0.44, 1, 'D2')
})

/** For an answer that nobody won: falling bells, in time with the tiles. */
export const reveal = lasting(2.2, (channel) => {
  play(channel(0.25, -0.4, 0.5), bell, 0, 0.1, 'A6 E6 D6')
  play(channel(0.25, 0.4, 0.5), bell, 0.3, 0.1, 'C6 A5 G5 D5+F5:16')
  play(channel(0.2, 0, 0.5), strings, 0.2, 1.1, 'Bb2+F3+D4+A4')
})
