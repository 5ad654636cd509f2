/** Longer than a page keeps a sound that has ended, so that the last sounds are freed too. */
const AFTER_MS = 7000

/** Runs `action` once, a while after a show or a game has closed, unless another has opened. Tell it of every change. */
export function afterPlay(action: () => void): (isPlaying: boolean) => void {
  let wasPlaying = false
  let timer: ReturnType<typeof setTimeout> | undefined
  return (isPlaying) => {
    if (isPlaying) clearTimeout(timer)
    else if (wasPlaying) timer = setTimeout(action, AFTER_MS)
    wasPlaying = isPlaying
  }
}
