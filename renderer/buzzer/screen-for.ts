import type { ButtonState, PhoneView } from '@shared/network'

export type Screen = 'buzzer' | 'turn' | 'guest' | 'entrance'

/** These are a contestant's own moment, which nothing may cover. */
const OWN_MOMENTS: ButtonState[] = ['won', 'spin', 'check']

/** What the phone is for just now. A seated guest who may also guess has a buzzer beside the puzzle. */
export function screenFor({ you, turn, room, guest }: PhoneView): Screen {
  if (you.state !== 'seated') return room && guest ? 'guest' : 'entrance'
  const mayGuess = guest?.buzzesInstead === false
  if (you.button === 'armed') return mayGuess && room?.puzzle?.state === 'open' ? 'guest' : 'buzzer'
  if (turn?.canSpin || turn?.letters.some(({ allowed }) => allowed)) return 'turn'
  if (!room || OWN_MOMENTS.includes(you.button)) return 'buzzer'
  const hasNews = room.puzzle !== null || room.top.length > 0 || room.isOver
  return guest?.isDrawn || (mayGuess && hasNews) ? 'guest' : 'buzzer'
}
