/** By type, from 1. */
export const DTA_CATEGORIES = ['Phrase', 'Person', 'Thing', 'Place', 'People', 'Event']

export const DTA_WORDS = 3

/** How many records the 1988 program needs. */
export const DTA_RECORDS = 60
