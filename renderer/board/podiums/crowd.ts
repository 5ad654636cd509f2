/** More seats than this stand in two rows, since one row would leave no room for a name. */
const MOST_IN_A_ROW = 8
const MOST_IN_LARGE_PRINT = 5

export const needsTwoRows = (seats: number, isLarge = false): boolean =>
  seats > (isLarge ? MOST_IN_LARGE_PRINT : MOST_IN_A_ROW)
