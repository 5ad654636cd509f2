import type { Action } from '@shared/desk-view'
import type { Translator } from '@shared/messages'
import type { Rules, SpecialWedge } from '@shared/show-parts'
import type { Face } from '@shared/vocabulary'
import type { PhaseRules } from '../core/segment-kind'
import type { Phase, Show } from '../core/state'
import type { Step } from '../core/step'

export type Landing = Phase & { name: 'landed' }

/** All that is particular to one kind of wedge. */
export interface WedgeKind {
  /** What it shows just now, given that it is switched on. */
  face(wedge: SpecialWedge, show: Show, position: number): Face
  /** What its two outer thirds are, where they differ. */
  sides?: Face
  /** For a wedge that ends the turn at once. Any other asks for a letter. */
  land?(step: Step): void
  /** Follows a consonant that hit and has been paid `earned`. Without it the turn goes on. */
  hit?(step: Step, landing: Landing, earned: number): void
  /** Any letter or a solve, with no price and no penalty. */
  isFree?: true
  /** It can set the value of a Final Spin. */
  isCash?: true
  /** What the board says as the wheel lands on it. */
  line(face: Face, t: Translator, rules: Rules): string | null
  /** What the host says that a hit would bring. */
  stake?(t: Translator, rules: Rules): string
  /** What would go badly with it in a plan. It finishes "The wheel for Round 1". */
  warning?(wedge: SpecialWedge): string | null
}

/** A choice that follows a hit. Declining it goes on with the turn. */
export interface Offer<Name extends Phase['name'] = Phase['name']> extends PhaseRules<Name> {
  face(rules: Rules): Face
  accept(step: Step, phase: Phase & { name: Name }): void
  /** For the board, until it is answered. */
  question(t: Translator, rules: Rules): string
  /** For the log and for undo. */
  labels: { accept: string; decline: string }
}

export function offerActions(accept: string, decline: string): Action[] {
  return [
    { label: accept, command: { type: 'answer-offer', accept: true }, key: 'Y' },
    { label: decline, command: { type: 'answer-offer', accept: false }, key: 'N' },
  ]
}
