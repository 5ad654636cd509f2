/** Must be called within a click or a tap. Null if the host picks nothing. */
export function chooseFile(accept = ''): Promise<File | null> {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept, hidden: true })
  // Safari forgets an input that is not in the page.
  document.body.append(input)
  return new Promise<File | null>((resolve) => {
    input.onchange = input.oncancel = () => resolve(input.files?.[0] ?? null)
    input.click()
  }).finally(() => input.remove())
}

export function base64Of(bytes: Uint8Array): string {
  const CHUNK = 0x8000
  let binary = ''
  for (let at = 0; at < bytes.length; at += CHUNK) binary += String.fromCharCode(...bytes.subarray(at, at + CHUNK))
  return btoa(binary)
}

/** A browser that asks where to save reads the file only after the answer. */
const KEPT_MS = 120_000

export function download({ name, text }: { name: string; text: string }): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }))
  Object.assign(document.createElement('a'), { href, download: name }).click()
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS)
}
