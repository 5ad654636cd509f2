import { onScopeDispose } from 'vue'

let save: (() => Promise<boolean>) | null = null

export function useOpenEdit(saveIfChanged: () => Promise<boolean>): void {
  save = saveIfChanged
  onScopeDispose(() => save === saveIfChanged && (save = null))
}

export async function afterOpenEdit(act: () => unknown): Promise<void> {
  if (!save || (await save())) await act()
}
