export const figure = (count: number): string => count.toLocaleString('en')

export const tally = (count: number, noun: string): string => `${figure(count)} ${noun}${count === 1 ? '' : 's'}`
