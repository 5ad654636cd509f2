import { networkInterfaces } from 'node:os'

export const LOOPBACK = '127.0.0.1'

const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vbox|utun|tun|tap|tailscale|zt|wg|vEthernet|VirtualBox|VMware)/i
const HOME_RANGES = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./]

function interfacesNow(): ReturnType<typeof networkInterfaces> {
  try {
    return networkInterfaces()
  } catch {
    // Some sandboxes do not allow listing the network interfaces.
    return {}
  }
}

/** This computer's addresses on its networks, with the one that a guest's phone is likeliest to reach first. */
export function localAddresses(interfaces = interfacesNow()): string[] {
  const rank = (name: string, address: string): number => {
    const range = HOME_RANGES.findIndex((pattern) => pattern.test(address))
    return (VIRTUAL.test(name) ? 10 : 0) + (range === -1 ? HOME_RANGES.length : range)
  }
  return Object.entries(interfaces)
    .flatMap(([name, all = []]) => all.map((each) => ({ ...each, rank: rank(name, each.address) })))
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .sort((a, b) => a.rank - b.rank)
    .map(({ address }) => address)
}
