/** Commonest first. */
const ORDERS: Record<string, string> = {
  en: 'ETAOINSRHLDCUMPGFWYBVKXJQZ',
  es: 'EAOSRNIDLCTUMPBGVYQHFZJÑXKW',
  fr: 'ESAITNRULODCPMVQFBGHJXYZKW',
  de: 'ENISRATDHULCGMOBWFKZPÜVÄÖJYXQ',
  it: 'EAIONLRTSCDPUMVGHFBQZ',
  pl: 'AIOEZNRWSTCYKDPMUJLŁBGĘHĄÓŻŚĆFŃŹ',
  // These are no show's language, but a pack may be in their alphabets.
  ru: 'ОЕАИНТСРВЛКМДПУЯІЫЬГЗБЧЙХЖШЮЦЩЭЇЄФЪЁҐ',
  el: 'ΑΟΙΕΤΣΝΗΥΡΠΚΜΛΩΔΓΧΘΦΒΞΖΨ',
}

export function byFrequency(letters: string[], language: string): string[] {
  const order = [ORDERS[language.slice(0, 2)], ...Object.values(ORDERS), ...letters].join('')
  return letters.toSorted((a, b) => order.indexOf(a) - order.indexOf(b))
}
