import { watch } from 'vue'
import { useConsole } from '../../core/store'
import type { Draft } from './edits/draft'

/** A pack that is imported while a show is open is meant for it. It displaces the built-in packs, not the host's. */
export function useImportedPacks({ plan, change }: Draft, onImported: () => void): void {
  const store = useConsole()
  watch(
    () => store.view.workshop,
    (now, before) => {
      if (!now?.outcome || now.outcome.id === before?.outcome?.id) return
      const pack = now.packs.find(({ id }) => id === now.outcome?.packId)
      if (!pack || plan.value.packs.includes(pack.id)) return
      // Saving would take down what the import has to report, so then the host ticks it.
      if (now.outcome.details.length > 0) return onImported()
      const own = now.packs.filter(({ id, origin }) => origin !== 'built-in' && plan.value.packs.includes(id))
      if (change(`Draw from ${pack.name}`, { packs: [...own, pack].map(({ id }) => id) })) onImported()
    },
  )
}
