import type { Input } from '../core/input'
import type { Show } from '../core/state'

/** What a script's steps act on. */
export interface Playable {
  show: Show
  send(input: Input): unknown
  play(script: string): unknown
}
