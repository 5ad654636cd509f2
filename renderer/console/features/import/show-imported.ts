import { nextTick } from 'vue'
import { useConsole } from '../../core/store'

/** Opens what was just imported. Set-up and an open show stay on screen, since they pick up a new pack themselves. */
export async function showImported(): Promise<void> {
  const store = useConsole()
  const { packId, planId } = store.view.workshop?.outcome ?? {}
  const { screen } = store
  if (planId) store.screen = { name: 'builder', planId }
  else if (screen.name !== 'setup' && !(screen.name === 'builder' && screen.planId)) {
    store.screen = { name: 'library', packId }
    await nextTick()
    document.querySelector<HTMLElement>('[data-after-import]')?.focus()
  }
}
