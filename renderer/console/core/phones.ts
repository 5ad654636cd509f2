import type { DeviceView, NetworkView } from '@shared/network'

/** With a longer round trip, a contestant loses ties that they should have won. */
export const SLOW_MS = 150

export type Phone = DeviceView & { player: NonNullable<DeviceView['player']> }

export function phonesThatAre(state: Phone['player']['state'], { devices }: NetworkView): Phone[] {
  return devices.filter((device): device is Phone => device.player?.state === state)
}
