import { clap, crash, kick, roll, snare } from '../synth/drums'
import { bass, brass, mutedBrass, timpani } from '../synth/instruments'
import { whiteNoise } from '../synth/nodes'
import { play } from '../synth/notation'
import { lasting } from '../synth/score'

const CLAPPERS = 36

/** Each person starts a little late, keeps their own time, and tires when they will. */
export const applause = lasting(6, (channel) => {
  const noise = whiteNoise(2718)
  const between = (least: number, most: number) => least + ((noise() + 1) / 2) * (most - least)
  const sides = [-0.8, -0.3, 0.3, 0.8].map((pan) => channel(0.3, pan, 0.45))
  for (let person = 0; person < CLAPPERS; person++) {
    const [hands, gap, until, force] = [clap(between(900, 2800)), between(0.18, 0.3), between(3, 5.2), between(0.4, 1)]
    const side = sides[person % sides.length]
    for (let at = between(0, 0.45) * Math.min(1, person); side && at < until; at += gap * between(0.9, 1.1))
      hands(side, at, force * Math.min(1, 0.3 + (until - at) / 1.5))
  }
})

export const drumRollAndCrash = lasting(5.2, (channel) => {
  const drums = channel(0.5, 0, 0.15)
  roll(drums, snare, 0, 3)
  kick(drums, 3, 1)
  crash(channel(0.4, 0.3, 0.2), 3, 1)
})

/** A trombone that gives up. */
export const groan = lasting(3, (channel) => {
  play(channel(0.5, 0, 0.25), mutedBrass, 0, 0.11, 'F3:4 E3:4 C3:3 B2:10')
})

export const fanfare = lasting(3.2, (channel) => {
  play(channel(0.6, 0.1, 0.3), brass, 0, 0.09, 'C5 C5 C5 F5:3 C5 F5 A5:12')
  play(channel(0.33, -0.4, 0.3), brass, 0, 0.09, 'F4+A4 F4+A4 F4+A4 A4+C5:3 F4+A4 A4+C5 C5+F5:12')
  play(channel(0.4, 0, 0), bass, 0.27, 0.09, 'F2:3 C2:2 F2:12')
  play(channel(0.35, 0, 0.25), timpani, 0.72, 0.09, 'F2')
  crash(channel(0.33, 0.35, 0.2), 0.72, 1)
})
