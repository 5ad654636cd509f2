import type { BoardView } from '@shared/board-view'
import { useConsole } from '../../core/store'

/** What the room's features can put on the board in place of the show. */
export type Cover = 'lobby' | 'leaderboard' | 'draw'

const COVERS: Partial<Record<string, Cover>> = { join: 'lobby', leaderboard: 'leaderboard', draw: 'draw' }

export const coverOf = ({ scene }: BoardView): Cover | undefined => COVERS[scene.kind]

export function putUp(cover: 'lobby' | 'leaderboard'): void {
  const store = useConsole()
  if (cover === 'leaderboard') void store.send({ type: 'leaderboard', on: true })
  else if (store.view.room?.address) void store.send({ type: 'join-code', on: true })
  // With no server there is no code to show, and the settings say why.
  else store.panel = 'room'
}

export function takeDown(): void {
  const store = useConsole()
  void store.send({ type: coverOf(store.view.board) === 'lobby' ? 'join-code' : 'leaderboard', on: false })
}
