import { SEAT_PLACES } from '@shared/vocabulary'

interface Key {
  code: string
  name: string
}

/** The keyboard's top row, which has a key for each seat and none of the host's. */
const TOP_ROW: Key[] = [
  ...[...'1234567890'].map((name) => ({ code: `Digit${name}`, name })),
  { code: 'Minus', name: '-' },
  { code: 'Equal', name: '=' },
]

/** Bindings are listed by place, and the stage's two colours have no buzzer. */
const NO_KEY: Key = { code: 'None', name: '' }

export const DEFAULT_BINDINGS: Key[] = Array.from(
  { length: Math.max(...SEAT_PLACES) + 1 },
  (_, place) => TOP_ROW[SEAT_PLACES.indexOf(place)] ?? NO_KEY,
)

/** Completes a shorter list. A seat whose usual key is someone else's gets one that the others have left free. */
export function withEverySeat<Binding extends object>(stored: Binding[]): (Binding | Key)[] {
  const isFree = ({ code }: Key): boolean => !stored.some((each) => 'code' in each && each.code === code)
  const missing = DEFAULT_BINDINGS.slice(stored.length)
  const spares = TOP_ROW.filter((key) => isFree(key) && !missing.includes(key))
  return [...stored, ...missing.map((key) => (isFree(key) ? key : (spares.shift() ?? NO_KEY)))]
}
