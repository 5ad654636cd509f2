import { MYSTERY_SUSPENSE_MS } from '@shared/direction'
import { crash, hat, kick, roll, snare, whoosh } from '../synth/drums'
import { bass, bell, brass, marimba, mutedBrass, slideWhistle, timpani } from '../synth/instruments'
import { beat, play } from '../synth/notation'
import { lasting } from '../synth/score'

/** The seconds between which the board drains the lost sum. */
const [DRAIN_FROM, DRAIN_TO] = [0.5, 1.9]

/** A blow, a whistle that falls with the money, and a thud as it reaches nothing. */
export const bankrupt = lasting(3, (channel) => {
  play(channel(0.3, 0, 0.25), brass, 0, 0.3, 'D3+Ab3+D4')
  kick(channel(0.4, 0, 0.2), 0, 1)
  const rise = 0.15
  slideWhistle(channel(0.36, 0, 0.2), DRAIN_FROM - rise, 1250, [
    [1900, rise],
    [1150, 0.75],
    [300, rise + DRAIN_TO - DRAIN_FROM - 0.04],
  ])
  play(channel(0.55, 0, 0.25), timpani, DRAIN_TO, 1, 'D2')
  play(channel(0.36, 0, 0.2), brass, DRAIN_TO, 0.35, 'D2+Ab2+D3')
  crash(channel(0.14, 0.3, 0.2), DRAIN_TO, 1)
})

export const loseTurn = lasting(1.7, (channel) => {
  play(channel(0.5, -0.15, 0.2), mutedBrass, 0, 0.14, 'D4:2 Ab3:6')
  play(channel(0.3, 0.25, 0.2), mutedBrass, 0, 0.14, 'Bb3:2 F3:6')
  play(channel(0.3, 0, 0), bass, 0, 0.14, 'Bb2 - F2:2')
})

export const token = lasting(1.9, (channel) => {
  play(channel(0.3, -0.4, 0.4), bell, 0, 0.055, 'A5 C6 D6 F6 - D6 F6 A6')
  play(channel(0.2, 0.45, 0.55), bell, 0.44, 0.07, 'C7+F6 A6 D7 C7 F7')
  play(channel(0.4, 0, 0.25), marimba, 0, 0.055, 'F4:4 A4:4 F4+C5')
  play(channel(0.2, 0.1, 0.35), brass, 0.44, 0.4, 'F4+A4+C5')
  whoosh(channel(0.1, 0, 0.5), 0, 0.45, 3000, 11_000)
})

/** Lasts until the Mystery card has turned. */
export const suspense = lasting(MYSTERY_SUSPENSE_MS / 1000 + 0.55, (channel) => {
  const length = MYSTERY_SUSPENSE_MS / 1000
  roll(channel(0.5, 0.1, 0.25), snare, 0, length)
  play(channel(0.3, -0.3, 0.4), marimba, 0, length / 10, 'C4 D4 E4 F#4 G#4 Bb4 C5 D5 E5 F#5')
  whoosh(channel(0.2, 0, 0.3), 0, length, 300, 4000)
})

/** A train's chord, twice, over wheels that gather speed. */
export const express = lasting(2.2, (channel) => {
  play(channel(0.3, 0, 0.35), brass, 0, 0.11, 'D4+F4+A4+C5:2 - D4+F4+A4+C5:7')
  const steam = channel(0.3, -0.3, 0.15)
  const wheels = channel(0.35, 0, 0.05)
  for (let chuff = 0; chuff < 16; chuff++) {
    const at = 0.15 * chuff - 0.0032 * chuff ** 2
    snare(steam, at, chuff % 2 === 0 ? 0.8 : 0.45)
    if (chuff % 2 === 0) kick(wheels, at, 1)
  }
  beat(channel(0.2, 0.4, 0.2), hat, 0.33, 0.11, 'XxXxXxXxXxX')
  whoosh(channel(0.2, 0.3, 0.3), 0.6, 1, 600, 6000)
})
