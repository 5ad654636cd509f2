/** A word of the board, with null for each hidden tile. */
export type Pattern = (string | null)[]

export interface Word {
  text: string
  /** 0 for the commonest words. Each later tier is rarer. */
  tier: number
}

/** The joints of most phrases, which are far commoner than the rest of their tier. */
const JOINTS = new Set(
  'THE A AN AND OF TO IN ON AT IT IS I YOU YOUR MY FOR WITH UP OUT ALL BE NO NOT AS BY FROM WE DO OFF ARE ME OUR THAT WHAT'.split(
    ' ',
  ),
)
/** What stands on either side of an apostrophe, and is no word by itself. */
const PARTS = 'S T D M RE LL VE DON ISN AREN DIDN DOESN O'.split(' ')

export const weightOf = ({ text, tier }: Word): number => (JOINTS.has(text) ? 30 : 0.2 ** tier)

/** The words that a computer contestant may know. */
export class WordList {
  private readonly byLength: Word[][] = []

  /** `tiers` are in capitals, commonest first. */
  constructor(tiers: string[][]) {
    const known = new Set<string>()
    for (const [tier, words] of [
      [...JOINTS, ...(tiers[0] ?? [])],
      [...PARTS, ...(tiers[1] ?? [])],
      ...tiers.slice(2),
    ].entries()) {
      for (const text of words)
        if (!known.has(text) && known.add(text)) (this.byLength[text.length] ??= []).push({ text, tier })
    }
  }

  /** `absent` are the letters that no hidden tile can hold. */
  matching(pattern: Pattern, absent: ReadonlySet<string>, tiers: number): Word[] {
    const hidden = `[^${[...absent].join('')}]`
    const shape = new RegExp(`^${pattern.map((letter) => letter ?? hidden).join('')}$`)
    return (this.byLength[pattern.length] ?? []).filter(({ text, tier }) => tier < tiers && shape.test(text))
  }
}
