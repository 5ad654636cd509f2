import { setTimeout as sleep } from 'node:timers/promises'
import { noteKey } from './pace'

// Each pair carries its own times, so a slow machine cannot part it. The page still gets the time between to change.

async function twice(page, gapMs, press) {
  const input = await page.context().newCDPSession(page)
  await sleep(420)
  const timestamp = Date.now() / 1000
  await press(input, timestamp)
  await sleep(gapMs)
  await press(input, timestamp + gapMs / 1000)
  await input.detach()
}

/** Two taps on the middle of a control, wherever the first one takes it. */
export async function doubleTap(control) {
  await control.scrollIntoViewIfNeeded()
  const { x, y, width, height } = await control.boundingBox()
  await twice(control.page(), 150, async (input, timestamp) => {
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }]
    await input.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp })
    await input.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp })
  })
}

export async function doubleSpace(page) {
  await twice(page, 120, async (input, timestamp) => {
    for (const type of ['keyDown', 'keyUp'])
      await input.send('Input.dispatchKeyEvent', {
        type,
        key: ' ',
        code: 'Space',
        windowsVirtualKeyCode: 32,
        timestamp,
      })
  })
  noteKey('Space')
}
