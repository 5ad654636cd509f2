import type { ClipName } from '../../../../renderer/common/sound/clips'
import type { Score } from '../synth/score'
import { bonusBed, breakBed, everyoneBed, expressBed, finalSpinBed, roundBed } from './beds'
import { bonusClock, countdown, tossUpBed } from './clocks'
import { consolation, jackpot, solve } from './fanfares'
import { buzz, closeTick, finalSpin, glint, miss, newPuzzle, reveal, tick, tile, timeUp } from './play'
import { card, drumRoll, landed, place, sum, sweep, unseal } from './reveals'
import { applause, drumRollAndCrash, fanfare, groan } from './soundboard'
import { champion, theme } from './theme'
import { splash } from './water'
import { bankrupt, express, loseTurn, suspense, token } from './wedges'

export { record } from '../synth/record'

/** One channel takes half the memory, for a clip that is kept decoded or that plays for long. */
const mono = (score: Score): Score => ({ ...score, isMono: true })

/** The notes of every clip, which scripts/build/recordings.js turns into files. */
export const SCORES: Record<ClipName, Score> = {
  // Most shows have three seats, so the first three buzzes make a chord.
  buzz: mono(buzz('F4')),
  'buzz-2': mono(buzz('A4')),
  'buzz-3': mono(buzz('C5')),
  'buzz-4': mono(buzz('D4')),
  'buzz-5': mono(buzz('G4')),
  'buzz-6': mono(buzz('D5')),
  'buzz-7': mono(buzz('C4')),
  'buzz-8': mono(buzz('F5')),
  // These are an octave from other seats' notes, so they have one more pip.
  'buzz-9': mono(buzz('A3', 2)),
  'buzz-10': mono(buzz('G5', 2)),
  'buzz-11': mono(buzz('G3', 2)),
  'buzz-12': mono(buzz('A5', 2)),
  tick: mono(tick),
  'close-tick': mono(closeTick),
  landed: mono(landed),
  tile: mono(tile),
  glint: mono(glint),
  miss: mono(miss),

  theme,
  champion,
  card,
  'new-puzzle': newPuzzle,
  sum,
  sweep,
  solve,
  reveal,
  bankrupt,
  'lose-turn': loseTurn,
  token,
  suspense,
  express,
  'final-spin': finalSpin,
  'time-up': timeUp,
  'drum-roll': mono(drumRoll),
  unseal,
  jackpot,
  consolation,
  place,
  splash,

  applause,
  roll: drumRollAndCrash,
  groan,
  fanfare,

  'toss-up-bed': tossUpBed,
  'bonus-clock': bonusClock,
  countdown,
  bed: mono(roundBed),
  'express-bed': mono(expressBed),
  'final-spin-bed': mono(finalSpinBed),
  'bonus-bed': mono(bonusBed),
  'everyone-bed': mono(everyoneBed),
  'break-bed': mono(breakBed),
}
