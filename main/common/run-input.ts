/** Takes an input that is not a command, such as a timer's tick, through the dispatcher. It never throws. */
export type RunInput = (input: () => void) => void
