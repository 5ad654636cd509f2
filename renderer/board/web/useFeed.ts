import type { BoardPageMessage } from '@shared/network'
import { shallowRef, watch } from 'vue'
import { Link, newDeviceKey } from '../../common/link'

/** The server's latest message. The first after a reconnection is shown without animation. */
export function useFeed(wantsSound: boolean) {
  const message = shallowRef<BoardPageMessage | null>(null)
  let hasGap = false

  const { state } = new Link<BoardPageMessage>(
    { device: newDeviceKey(), ...(wantsSound && { sound: '1' }) },
    (heard) => {
      message.value = hasGap ? { ...heard, cues: [{ kind: 'cut' }] } : heard
      hasGap = false
    },
  )
  watch(state, (now) => (hasGap ||= now !== 'open'), { flush: 'sync' })

  return { message, state }
}
