import { charactersOf } from '@shared/names'
import type { PhoneView } from '@shared/network'
import { MAX_NAME_LENGTH } from '@shared/vocabulary'
import { watch } from 'vue'
import type { Phone } from '../phone'

/** Fewer than the messages that a phone may send in a burst. */
const MOST_TRIES = 30

function numbered(name: string, number: number): string {
  const end = number === 1 ? '' : ` (${number})`
  const start = charactersOf(name).slice(0, MAX_NAME_LENGTH - end.length)
  return start.join('') + end
}

/** A seated phone joins the room under its seat's name, with a number if a guest or a team-mate's phone has that. */
export function useSeatedJoin(phone: Phone, view: () => PhoneView | null): void {
  function nameToJoinBy(): string | null {
    const now = view()
    return phone.isOnline && now?.room && !now.guest && now.you.state === 'seated' ? now.you.name : null
  }

  watch(nameToJoinBy, async (name) => {
    for (let number = 1; name !== null && name === nameToJoinBy() && number <= MOST_TRIES; number++) {
      const { refusal } = await phone.send({ type: 'join-room', name: numbered(name, number) })
      if (refusal?.refused !== 'name-taken') return
    }
  })
}
