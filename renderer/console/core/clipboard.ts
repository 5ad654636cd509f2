import { ref } from 'vue'
import { openDialogs } from './keys'

/** Text that the browser would not copy, for the host to copy by hand. */
export const uncopied = ref<string | null>(null)

/** A page on plain HTTP has no `navigator.clipboard`. */
function copyBySelection(text: string): boolean {
  const focused = document.activeElement
  const field = Object.assign(document.createElement('textarea'), { value: text, readOnly: true })
  Object.assign(field.style, { position: 'fixed', top: '0', opacity: '0' })
  // Outside an open dialog nothing can be selected.
  const home = openDialogs().at(-1) ?? document.body
  home.append(field)
  field.select()
  const isCopied = document.execCommand('copy')
  field.remove()
  if (focused instanceof HTMLElement) focused.focus()
  return isCopied
}

/** Resolves to whether the text is on the clipboard. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text)
    return true
  } catch {
    if (copyBySelection(text)) return true
    uncopied.value = text
    return false
  }
}
