import { ENGLISH, type Translator } from '@shared/messages'
import { currencyIn, DOLLARS, type Currency } from '@shared/money'
import { planSchema, type Plan } from '@shared/plan'
import { namesIn } from '@shared/wording'
import { computed, inject, provide, shallowRef, watch, type InjectionKey, type Ref } from 'vue'
import { languageFile, LANGUAGES, provideTranslator } from '../../../../common/translator'
import { useConsole } from '../../../core/store'

export interface Draft {
  planId: string
  plan: Readonly<Ref<Plan>>
  currency: Readonly<Ref<Currency>>
  /** In the show's language, with its own names. */
  t: Translator
  money: (amount: number) => string
  /** `label` names the step for undo. False where the change is refused, and the host has been told why. */
  change: (label: string, changes: Partial<Plan>) => boolean
}

const DRAFT: InjectionKey<Draft> = Symbol('draft')

/** Edits apply here at once, so that each builds on the last. The stored plan takes over when no save is pending. */
export function provideDraft(planId: string, opened: Plan): Draft {
  const store = useConsole()
  const plan = shallowRef(opened)
  const unsaved = shallowRef(0)

  watch(
    [() => store.view.workshop?.revision, unsaved],
    async (_now, _before, onCleanup) => {
      if (unsaved.value > 0) return
      let isCurrent = true
      onCleanup(() => (isCurrent = false))
      const stored = await window.desk.ask<'plan'>({ type: 'plan', planId })
      if (isCurrent && stored) plan.value = stored
    },
    { flush: 'sync', immediate: true },
  )

  function change(label: string, changes: Partial<Plan>): boolean {
    // A bad value is refused here, or it would be sent with the next edit and get that refused too.
    const { data, error } = planSchema.safeParse({ ...plan.value, ...changes })
    if (error) {
      store.remarkOn(error.issues[0]?.message ?? error.message)
      return false
    }
    store.remark = null
    if (JSON.stringify(data) === JSON.stringify(planSchema.safeParse(plan.value).data)) return true
    plan.value = data
    unsaved.value++
    void store.send({ type: 'save-plan', planId, plan: data, label }).finally(() => unsaved.value--)
    return true
  }

  const language = computed(() => LANGUAGES.find((code) => code === plan.value.look.language) ?? ENGLISH)
  const usualCurrency = (code: string): Currency => languageFile(code)?.currency ?? DOLLARS
  const currency = computed(
    () => plan.value.look.currency ?? currencyIn(language.value, store.view.board.look, usualCurrency),
  )
  const names = computed(() => namesIn(plan.value.look.wording))
  const { t } = provideTranslator(() => ({ language: language.value, currency: currency.value, names: names.value }))
  const draft = { planId, plan, currency, t, money: (amount: number) => t.money(amount), change }
  provide(DRAFT, draft)
  return draft
}

export function useDraft(): Draft {
  const draft = inject(DRAFT)
  if (!draft) throw new Error('No show is open in the builder.')
  return draft
}
