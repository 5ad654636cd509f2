import type { SeatOptions } from '@shared/seat-options'
import { remembered } from '../../core/remembered'

export const NO_OPTIONS: SeatOptions = { helps: [], computer: null }

/** By the place of each name in set-up's list. Like the names, they survive a visit to the builder. */
export const seatDrafts = remembered<Partial<Record<number, SeatOptions>>>('seat options', {})

export const optionsAt = (index: number): SeatOptions => seatDrafts.value[index] ?? NO_OPTIONS

export function removeSeatDraft(removed: number, count: number): void {
  const kept = Array.from({ length: count }, (_, index) => optionsAt(index)).toSpliced(removed, 1)
  seatDrafts.value = { ...kept }
}

/** For `new-show`. An empty field is an empty seat. */
export function contestantsOf(names: string[]) {
  const seats = names.flatMap((name, index) => (name.trim() === '' ? [] : { name, ...optionsAt(index) }))
  return {
    names: seats.map(({ name }) => name),
    helps: seats.map(({ helps }) => helps),
    computers: seats.map(({ computer }) => computer),
    introductions: seats.map(({ photo, fact }) => ({ photo, fact: fact?.trim() || undefined })),
  }
}
