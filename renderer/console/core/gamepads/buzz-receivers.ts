import { HANDSETS_PER_RECEIVER, isBuzzDevice, type Handset } from '@shared/handsets'

/** Wireless handsets fall asleep after about 20 minutes with no write. */
export const KEEP_AWAKE_MS = 5 * 60_000
const ON = 0xff

/** Writes the lamps to every receiver. On Windows a wireless one sends no press until it has had such a write. */
export class BuzzReceivers {
  private lamps: Handset[] = []
  private writing = Promise.resolve()

  constructor(private readonly hid: HID) {
    hid.addEventListener('connect', () => void this.light(this.lamps))
    setInterval(() => void this.light(this.lamps), KEEP_AWAKE_MS)
  }

  /** Lights these lamps and turns off the rest. Writes are queued, so that an older one never arrives last. */
  light(lamps: Handset[]): Promise<void> {
    this.lamps = lamps
    return (this.writing = this.writing.then(() => this.writeAll()))
  }

  private async writeAll(): Promise<void> {
    const devices = (await this.hid.getDevices().catch(() => [])).filter(isBuzzDevice)
    // A receiver that is unplugged or in use elsewhere must not stop the others.
    await Promise.allSettled(devices.map((device) => this.write(device, devices)))
  }

  private async write(device: HIDDevice, among: HIDDevice[]): Promise<void> {
    const receiver = among.filter(({ productId }) => productId === device.productId).indexOf(device)
    if (!device.opened) await device.open()
    const own = this.lamps.filter((lamp) => lamp.productId === device.productId && lamp.receiver === receiver)
    const states = Array.from({ length: HANDSETS_PER_RECEIVER }, (_, handset) =>
      own.some((lamp) => lamp.handset === handset) ? ON : 0,
    )
    await device.sendReport(0, Uint8Array.of(0, ...states, 0, 0))
  }
}
