import type { ShowCommand } from '@shared/commands'
import type { SeatId } from '@shared/vocabulary'

/** The host's commands, and the two inputs that no window may send. */
export type Input = ShowCommand | { type: 'tick'; elapsedMs: number } | { type: 'buzzer'; seatId: SeatId; row?: number }
