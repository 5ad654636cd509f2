/** More seats than this stand in two rows, since one row would leave no room for a name. */
const MOST_IN_A_ROW = 8

export const needsTwoRows = (seats: number): boolean => seats > MOST_IN_A_ROW
