const KINDS: [RegExp, string][] = [
  [/\bOBS\//, 'OBS'],
  [/Smart-?TV|Tizen|Web0S|CrKey|\bAFT[A-Z]|BRAVIA|HbbTV|Android ?TV/i, 'TV'],
  [/iPhone/, 'iPhone'],
  [/iPad/, 'iPad'],
  [/Android.*Mobile/, 'Android phone'],
  [/Android/, 'Android tablet'],
  // An iPad calls itself a Mac.
  [/Macintosh/, 'Mac or iPad'],
  [/^Mozilla/, 'Computer'],
]

/** A name from a fixed list, never text that the client sent. */
export function kindOf(userAgent = ''): string {
  return KINDS.find(([pattern]) => pattern.test(userAgent.slice(0, 300)))?.[1] ?? 'Program'
}
