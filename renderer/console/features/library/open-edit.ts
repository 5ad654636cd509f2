import { onScopeDispose } from 'vue'

let save: (() => Promise<boolean>) | null = null

export function useOpenEdit(saveIfChanged: () => Promise<boolean>): void {
  save = saveIfChanged
  onScopeDispose(() => save === saveIfChanged && (save = null))
}

/** Saves the puzzle being edited, and then acts. If the save is refused, it does not act. */
export async function afterOpenEdit(act: () => unknown): Promise<void> {
  if (!save || (await save())) await act()
}
