import { watch } from 'vue'
import { useConsole } from '../../core/store'
import type { Draft } from './edits/draft'

/** Selects a pack that is imported while a show is open. It replaces the built-in packs, but not the host's own. */
export function useImportedPacks({ plan, change }: Draft, onImported: () => void): void {
  const store = useConsole()
  watch(
    () => store.view.workshop,
    (now, before) => {
      if (!now?.outcome || now.outcome.id === before?.outcome?.id) return
      const pack = now.packs.find(({ id }) => id === now.outcome?.packId)
      if (!pack || plan.value.packs.includes(pack.id)) return
      // Saving would dismiss the import's report, so the host is left to tick the pack.
      if (now.outcome.details.length > 0) return onImported()
      const own = now.packs.filter(({ id, origin }) => origin !== 'built-in' && plan.value.packs.includes(id))
      if (change(`Draw from ${pack.name}`, { packs: [...own, pack].map(({ id }) => id) })) onImported()
    },
  )
}
