export const MIN_TURNS = 1
export const MAX_TURNS = 20
