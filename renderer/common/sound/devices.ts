import type { Mixer } from '@shared/sound'

export type Device = NonNullable<Mixer['device']>

/** These stand for whichever real output the system has chosen. An empty id is one that Chromium withholds. */
const ALIASES = ['', 'default', 'communications']

export async function listOutputs(): Promise<Device[]> {
  try {
    return (await navigator.mediaDevices.enumerateDevices())
      .filter(({ kind, deviceId }) => kind === 'audiooutput' && !ALIASES.includes(deviceId))
      .map(({ deviceId, label }, index) => ({ id: deviceId, label: label || `Output ${index + 1}` }))
  } catch {
    return []
  }
}

/** An id can change between runs or ports, so the label is the fallback. */
export function findOutput(chosen: Device, outputs: Device[]): Device | undefined {
  return outputs.find(({ id }) => id === chosen.id) ?? outputs.find(({ label }) => label === chosen.label)
}
