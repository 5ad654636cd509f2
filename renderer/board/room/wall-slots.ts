/**
 * Lays the latest names on a wall of `size` slots. Each newcomer takes the slot of the earliest, so that nobody's name
 * moves while they look for it. `names` are the last of `count` guests, oldest first.
 */
export function wallSlots(names: string[], count: number, size: number): (string | null)[] {
  const slots = Array<string | null>(size).fill(null)
  names.forEach((name, order) => (slots[(count - names.length + order) % size] = name))
  return slots
}
