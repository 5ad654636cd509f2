import type { BoardPageMessage } from '@shared/network'
import { shallowRef, watch } from 'vue'
import { Link, newDeviceKey } from '../../common/link'

/** The server's latest message. The first after a gap is a cut, since what led up to it is over. */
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
