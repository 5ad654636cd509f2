import type { TossUp } from '../edits/rundown'

/** Toss-ups mostly share a name, so their values tell them apart, and failing that their order. */
export function titledTossUps(tossUps: TossUp[], money: (amount: number) => string): { id: string; title: string }[] {
  const titles = tossUps.map(({ name, value }) => `${name}, ${money(value)}`)
  return tossUps.map(({ id }, index) => {
    const title = titles[index] ?? ''
    return { id, title: titles.indexOf(title) === titles.lastIndexOf(title) ? title : `${title} (no. ${index + 1})` }
  })
}
