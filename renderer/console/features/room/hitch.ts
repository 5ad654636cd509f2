import type { ConsoleCommand } from '@shared/console-commands'
import type { ConsoleView } from '@shared/console-view'

type View = Pick<ConsoleView, 'room' | 'network'>

/** What stands between the guests and the show. */
export interface Hitch {
  text: string
  /** Where one press puts it right. */
  cure?: { label: string; commands: ConsoleCommand[] }
}

const OPEN_SERVER: ConsoleCommand = { type: 'set-network', reach: 'lan' }
const OPEN_IT = { label: 'Open to the local network', commands: [OPEN_SERVER] }

/** A server that the host has already set up is left as it is. */
export function turningOn({ network }: View): ConsoleCommand[] {
  const playAlong: ConsoleCommand = { type: 'set-options', options: { playAlong: true } }
  return network.reach === 'off' ? [playAlong, OPEN_SERVER] : [playAlong]
}

export function hitchOf(view: View): Hitch | null {
  const { reach, problem, addresses } = view.network
  if (!view.room) {
    const text = reach === 'off' ? 'Turning it on also opens Wheelhouse to the local network.' : ''
    return {
      text: `Play-along is off. ${text}`.trim(),
      cure: { label: 'Turn on play-along', commands: turningOn(view) },
    }
  }
  if (reach === 'off') return { text: 'Phones cannot connect: Wheelhouse is off the network.', cure: OPEN_IT }
  if (problem)
    return { text: problem, cure: { label: 'Use a free port', commands: [{ type: 'set-network', port: 0 }] } }
  if (view.room.connected > 0) return null
  if (reach === 'local') return { text: 'Phones cannot connect: only this computer can.', cure: OPEN_IT }
  return addresses.length === 0
    ? { text: 'This computer is on no network. Join the room’s Wi-Fi, or a phone’s hotspot.' }
    : null
}
