import { shallowRef } from 'vue'
import { remembered } from './remembered'

/** Who is in set-up, for the buzzer check to show before any show knows them. With `members`, they are teams. */
export const draftPlayers = shallowRef<{ names: string[]; members?: string[][] } | null>(null)

/** The names typed in set-up. They survive a visit to the builder. */
export const typedNames = remembered<string[] | null>('names', null)
