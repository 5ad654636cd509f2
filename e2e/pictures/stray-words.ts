import { readFileSync } from 'node:fs'
import { vocabularyOf, wordsIn } from '../../main/engine/testing/vocabulary'

/** By the length of its whole catalog. */
export const LONGEST_LANGUAGE = 'fr'

/** Runs in a page: all that it shows, and all that it tells a screen reader. */
function textsOnPage() {
  const wedges = [...document.querySelectorAll('[data-wedge]')].map((wedge) => wedge.textContent)
  const labels = [...document.querySelectorAll('[aria-label]:not(.puzzle-board)')].map(({ ariaLabel }) => ariaLabel)
  const texts = []
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT)
  // Word Drop's words are English, and are marked so.
  while (walker.nextNode())
    if (!walker.currentNode.parentElement.closest('[data-page] [lang=en], [translate=no]'))
      texts.push(walker.currentNode.data)
  return { texts: [...texts, ...labels], wedges }
}

const stringsIn = (value) => (typeof value === 'string' ? [value] : Object.values(value).flatMap(stringsIn))

/** Returns a function that lists the texts on a page with a word that is neither the language's nor in `own`. */
export function strayWordsIn(language, own) {
  const known = vocabularyOf(language)
  const { samples } = JSON.parse(readFileSync(`data/languages/${language}.json`, 'utf8'))
  for (const word of wordsIn(stringsIn([own, samples, 'Wheelhouse']).join())) known.add(word)
  // A wedge's lettering is stacked, so its words run together.
  const isRunOfKnown = (letters) =>
    letters === '' || [...known].some((word) => letters.startsWith(word) && isRunOfKnown(letters.slice(word.length)))

  return async (page) => {
    const { texts, wedges } = await page.evaluate(textsOnPage)
    const faces = new Set(wedges.map((text) => text.toLowerCase().replace(/\P{L}/gu, '')))
    return [
      ...texts.filter((text) => wordsIn(text).some((word) => !known.has(word))),
      ...[...faces].filter((letters) => !isRunOfKnown(letters)),
    ]
  }
}
