import type { Currency } from '@shared/money'
import { inject, type InjectionKey, type Ref } from 'vue'
import type { Subject } from './subject'

/** A letter, or none yet, for each hidden tile. */
export type Pencilled = { index: number; letter: string | null }[]

export interface StageContext {
  isLarge: Readonly<Ref<boolean>>
  /** On one screen, the solution that the host is typing. */
  pencilled: Readonly<Ref<Pencilled | undefined>>
  currency: Readonly<Ref<Currency>>
  subject: Readonly<Ref<Subject>>
  /** Nothing moves: the viewer has asked for reduced motion, or this is the miniature. */
  still: Readonly<Ref<boolean>>
  /** This is the console's small copy. */
  miniature: boolean
  /** Show the latest view at once, with no animation. */
  instant: Readonly<Ref<boolean>>
}

export const STAGE: InjectionKey<StageContext> = Symbol('stage')

export function useStage(): StageContext {
  const stage = inject(STAGE)
  if (!stage) throw new Error('This component belongs inside a BoardStage.')
  return stage
}
