import { onScopeDispose } from 'vue'

let save: (() => Promise<boolean>) | null = null

export function useOpenEdit(saveIfChanged: () => Promise<boolean>): void {
  save = saveIfChanged
  onScopeDispose(() => save === saveIfChanged && (save = null))
}

/** Saves the puzzle that is being changed, and then acts. If that is refused, the host stays to mend it. */
export async function afterOpenEdit(act: () => unknown): Promise<void> {
  if (!save || (await save())) await act()
}
