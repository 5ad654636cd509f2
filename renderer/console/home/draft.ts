import { shallowRef } from 'vue'

/** The names in set-up, which the buzzer check shows before any show knows them. */
export const draftNames = shallowRef<string[] | null>(null)
