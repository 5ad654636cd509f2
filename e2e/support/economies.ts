/**
 * Runs in a window, and spares it the work whose result only eyes and ears could check: without a graphics card, that
 * is much of a test's cost.
 */
export function economise({ paint = false, sound = false, motion = false, monitor = false }) {
  const role = location.pathname.split('/')[1]
  if (!['board', 'console'].includes(role)) return

  const rules = []
  // What is clipped away cannot be clicked, so the console is made too faint for Chromium to paint instead.
  if (paint) rules.push(role === 'board' ? ':root { clip-path: circle(0) }' : ':root { opacity: 0.0001 }')
  if (monitor) rules.push('.monitor > .board-stage { display: none }')
  if (!window.unpainted) document.adoptedStyleSheets.push((window.unpainted = new CSSStyleSheet()))
  window.unpainted.replaceSync(rules.join('\n'))

  if (sound) {
    window.OfflineAudioContext = function () {
      throw new Error('This test decodes no sound.')
    }
  }
  if (motion) {
    // Money that is counting arrives in its first frame.
    const request = requestAnimationFrame
    window.requestAnimationFrame = (action) => request((now) => action(now + 60_000))
    // The board tells each fact in the same order, without keeping the test waiting.
    if (role === 'board') {
      const start = (window.unhurriedTimeout ??= setTimeout)
      window.setTimeout = (action, delay = 0, ...args) => start(action, delay / 10, ...args)
    }
  }
}

/** The part of `motion` that a page cannot do for itself. Each animation still starts and ends, within a frame or two. */
export async function hurryAnimations(page) {
  const session = await page.context().newCDPSession(page)
  await session.send('Animation.setPlaybackRate', { playbackRate: 100 })
}

export async function whilePainted(page, action) {
  const paint = (isOn) => page.evaluate((isOn) => void (window.unpainted && (window.unpainted.disabled = isOn)), isOn)
  await paint(true)
  const result = await action()
  await paint(false)
  return result
}
