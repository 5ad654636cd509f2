import { MAX_IMPORT_BYTES } from '@shared/importing'
import { nextTick, shallowRef } from 'vue'
import { useConsole } from './store'

/** The pack that the import was started from, if any. */
export const intendedPack = shallowRef<string | null>(null)

/** The language of the show that is open in the builder, if any. */
export const intendedLanguage = shallowRef<string>()

export const pickFile = (sealed = false) =>
  useConsole().send({ type: 'pick-import', sealed, language: intendedLanguage.value })

export const importText = (text = '', sealed = false) =>
  useConsole().send({ type: 'import-text', text, sealed, language: intendedLanguage.value })

export async function importFiles([file, ...others]: File[], sealed: boolean): Promise<void> {
  const store = useConsole()
  if (!file) return
  const rest = others.length > 0 ? ' Files are imported one at a time, so drop the others by themselves.' : ''
  const refuse = (cause: string) => store.remarkOn(`Cannot import ${file.name}: ${cause}.${rest}`)
  // The main process would refuse it too, but only after the whole file had been read and sent.
  if (file.size > MAX_IMPORT_BYTES) return refuse(`it is over ${MAX_IMPORT_BYTES / 2 ** 20} MB`)
  const buffer = await file.arrayBuffer().catch(() => null)
  if (!buffer) return refuse('it is a folder, or it cannot be read')
  await store.send({
    type: 'import-bytes',
    name: file.name,
    bytes: new Uint8Array(buffer),
    sealed,
    language: intendedLanguage.value,
  })
  await nextTick()
  if (others.length > 0) store.remarkOn(`Files are imported one at a time. This is ${file.name}.`)
}
