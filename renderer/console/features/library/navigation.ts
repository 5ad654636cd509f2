import { useConsole } from '../../core/store'

/** With no id, every pack at once. */
export function openPack(packId?: string): void {
  useConsole().screen = { name: 'library', packId }
}

export const openMadePack = (): void => openPack(useConsole().view.workshop?.outcome?.packId)

export async function openCopyOf(packId: string): Promise<void> {
  if (!(await useConsole().send({ type: 'copy-pack', packId }))) openMadePack()
}
