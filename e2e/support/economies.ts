/**
 * Runs in a window, and spares it the work whose result only eyes and ears could check: without a graphics card, that
 * is much of a test's cost. Layout, animations, clocks and cues all go on as usual.
 */
export function economise({ paint = false, sound = false }) {
  const role = location.pathname.split('/')[1]
  const picture = { board: ':root', console: '.board-stage' }[role]
  if (!picture || window.hasEconomised) return
  window.hasEconomised = true

  if (paint) {
    window.unpainted = new CSSStyleSheet()
    window.unpainted.replaceSync(`${picture} { clip-path: circle(0) }`)
    document.adoptedStyleSheets.push(window.unpainted)
  }
  if (sound) {
    window.OfflineAudioContext = function () {
      throw new Error('This test synthesises no sound.')
    }
  }
}

export async function whilePainted(page, action) {
  const paint = (isOn) => page.evaluate((isOn) => void (window.unpainted && (window.unpainted.disabled = isOn)), isOn)
  await paint(true)
  const result = await action()
  await paint(false)
  return result
}
