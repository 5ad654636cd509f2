import type { DeviceView, NetworkView } from '@shared/network'

export type Phone = DeviceView & { player: NonNullable<DeviceView['player']> }

export function phonesThatAre(state: Phone['player']['state'], { devices }: NetworkView): Phone[] {
  return devices.filter((device): device is Phone => device.player?.state === state)
}
