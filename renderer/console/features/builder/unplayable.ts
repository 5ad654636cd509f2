import { assetsIn } from '@shared/assets'
import type { Plan, PlanCheck } from '@shared/plan'
import { checkAssets } from '@shared/plan-assets'
import { computed, reactive, watchEffect, type Ref } from 'vue'
import { tryOut } from '../../core/assets'

/** Adds the files that this computer cannot play to a plan's check. A show may have been made on another. */
export function withUnplayable(
  plan: Readonly<Ref<Plan>>,
  check: Readonly<Ref<PlanCheck | null>>,
): Readonly<Ref<PlanCheck | null>> {
  const tried = new Set<string>()
  const failed = reactive(new Set<string>())
  watchEffect(() => {
    for (const asset of assetsIn(plan.value).filter(({ file }) => !tried.has(file) && tried.add(file)))
      void tryOut(asset).then((seconds) => seconds === null && failed.add(asset.file))
  })
  return computed(() => {
    if (!check.value) return null
    const { findings } = check.value
    const isNamed = (name: string) => findings.some(({ text }) => text.startsWith(`“${name}”`))
    const more = checkAssets(
      plan.value,
      ({ file, name }) => failed.has(file) && !isNamed(name) && 'will not play on this computer',
    )
    return { ...check.value, findings: [...findings, ...more] }
  })
}
