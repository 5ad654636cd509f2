import { handsetOf } from '@shared/handsets'
import { expect, onTestFinished, test, vi } from 'vitest'
import { BuzzReceivers, KEEP_AWAKE_MS } from './buzz-receivers'

/** Stands in for a device of WebHID, which refuses a write until it is opened. */
function deviceOf(vendorId, productId) {
  return {
    vendorId,
    productId,
    opened: false,
    reports: [],
    async open() {
      this.opened = true
    },
    async sendReport(id, bytes) {
      if (!this.opened) throw new Error('The device must be opened first.')
      this.reports.push([id, ...bytes])
    },
  }
}

function plugIn(...devices) {
  vi.useFakeTimers()
  onTestFinished(() => void vi.useRealTimers())
  const hid = Object.assign(new EventTarget(), { getDevices: async () => devices })
  return { hid, devices, receivers: new BuzzReceivers(hid) }
}

const DARK = [0, 0, 0, 0, 0, 0, 0, 0]

test('a receiver is woken when it is plugged in and every few minutes, and no other device is touched', async () => {
  const [wireless, controller] = [deviceOf(0x054c, 0x1000), deviceOf(0x054c, 0x05c4)]
  const { hid, devices } = plugIn(controller)
  devices.push(wireless)
  hid.dispatchEvent(new Event('connect'))
  await vi.advanceTimersByTimeAsync(0)
  expect(wireless.reports).toEqual([DARK])
  await vi.advanceTimersByTimeAsync(KEEP_AWAKE_MS)
  expect([wireless.reports, controller.opened]).toEqual([[DARK, DARK], false])
})

test('each lamp goes to its own receiver, though another refuses', async () => {
  const broken = { ...deviceOf(0x054c, 0x0002), open: () => Promise.reject(new Error('In use.')) }
  const { devices, receivers } = plugIn(broken, deviceOf(0x054c, 0x1000), deviceOf(0x054c, 0x1000))
  const lampOf = (twin, button) => handsetOf({ pad: `Buzz (Vendor: 054c Product: 1000) #${twin}`, button })
  await receivers.light([lampOf(1, 0), lampOf(1, 15), lampOf(2, 5)])
  expect(devices.slice(1).map(({ reports }) => reports)).toEqual([
    [[0, 0, 255, 0, 0, 255, 0, 0]],
    [[0, 0, 0, 255, 0, 0, 0, 0]],
  ])
})
