import type { Currency } from '@shared/money'
import { inject, type InjectionKey, type Ref } from 'vue'

/** What every part of the stage needs to know. */
export interface StageContext {
  currency: Readonly<Ref<Currency>>
  money(amount: number): string
  /** The viewer has asked for reduced motion. */
  still: Readonly<Ref<boolean>>
  /** This is the console's small copy. */
  miniature: boolean
  /** The latest view must show at once, with no motion towards it. */
  instant: Readonly<Ref<boolean>>
}

export const STAGE: InjectionKey<StageContext> = Symbol('stage')

export function useStage(): StageContext {
  const stage = inject(STAGE)
  if (!stage) throw new Error('This component belongs inside a BoardStage.')
  return stage
}
