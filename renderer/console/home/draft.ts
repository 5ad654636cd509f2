import { shallowRef } from 'vue'

/** The names in set-up, which the buzzer check shows before any show knows them. */
export const draftNames = shallowRef<string[] | null>(null)

/** The fields of set-up, which outlast a visit to the builder. */
export const typedNames = shallowRef<string[] | null>(null)
