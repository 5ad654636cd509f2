let words: ReadonlySet<string> | null = null

export const dictionary = (): ReadonlySet<string> | null => words

/** The words are a bundle of their own, so that they do not slow the app's start. */
export async function loadDictionary(): Promise<void> {
  words = (await import('./common-words')).COMMON_WORDS
}
