export const BOARD_SIZES = [
  { width: 1920, height: 1080 },
  { width: 1280, height: 720 },
  { width: 1024, height: 768 },
]
export const CONSOLE_SIZE = { width: 1366, height: 768 }

const sessions = new WeakMap()
const sizes = new WeakMap()

export async function devtools(page) {
  if (!sessions.has(page)) sessions.set(page, await page.context().newCDPSession(page))
  return sessions.get(page)
}

/** Resolves once the page has laid out, run its observers and loaded its fonts and pictures. */
export function drawn(page) {
  return page.evaluate(async () => {
    document.body.getBoundingClientRect()
    await Promise.all([document.fonts.ready, ...[...document.images].map((image) => image.decode())])
    // A new observer reports in the next frame, after the page's own.
    await new Promise<void>((resolve) => {
      const observer = new ResizeObserver(() => resolve(observer.disconnect()))
      observer.observe(document.body)
    })
  })
}

/** Gives the page a display of this size, whatever the real one is. */
export async function resize(page, size) {
  if (sizes.get(page) === size) return
  sizes.set(page, size)
  const hasSize = ({ width, height }) => innerWidth === width && innerHeight === height
  const session = await devtools(page)
  await session.send('Emulation.setDeviceMetricsOverride', { ...size, deviceScaleFactor: 1, mobile: false })
  if (!(await page.evaluate(hasSize, size))) await page.waitForFunction(hasSize, size)
  await drawn(page)
}

export async function photograph(page, format) {
  const session = await devtools(page)
  const { data } = await session.send('Page.captureScreenshot', { format, quality: 84 })
  return Buffer.from(data, 'base64')
}
