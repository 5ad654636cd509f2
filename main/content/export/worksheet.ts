import type { Translator } from '@shared/messages'
import type { Alphabet } from '@shared/puzzles'
import { isLetter, letterOf } from '../../engine/puzzle/alphabet'
import { chanceFor, shuffled } from '../../engine/core/chance'
import type { PackEntry } from '../../engine/puzzle/puzzle'
import { lettersIn } from '../../engine/puzzle/spelling'
import { html, printedPage, type Markup } from './html'

/** At least this share of a phrase's tiles is filled in. */
const SHOWN_SHARE = 0.3

const STYLE = `
@page { margin: 14mm 15mm; }
body { margin: 0; font: 11pt/1.3 Arial, 'Liberation Sans', sans-serif; color: #000; overflow-wrap: anywhere; }
h1, p, ol { margin: 0; }
h1 { font-size: 18pt; }
header { display: grid; grid-template-columns: 1fr 75mm; gap: 1mm 8mm; align-items: end; padding-bottom: 3mm; border-bottom: 2px solid; }
.name { border-bottom: 1px solid; }
ol { padding-left: 9mm; }
li { padding-top: 3.5mm; break-inside: avoid; }
.phrase { display: flex; flex-wrap: wrap; gap: 1.5mm 6mm; margin-top: 1mm; }
.word { display: flex; gap: .6mm; }
.word span { display: grid; place-content: center; width: 7.5mm; height: 8.5mm; font-size: 14pt; font-weight: 700; }
.word .tile { border: 1px solid; }
.aside { color: #444; }
.key { break-before: page; }
.key li { padding-top: 1.5mm; }`

/** As on the board, a letter that is given shows wherever it stands. At least one is left to find. */
export function givenLetters(answer: string, alphabet: Alphabet): Set<string> {
  const letters = lettersIn(answer, alphabet)
  const given = new Set<string>()
  for (const letter of shuffled([...new Set(letters)], chanceFor('worksheet', answer)).slice(1)) {
    if (letters.filter((each) => given.has(each)).length < letters.length * SHOWN_SHARE) given.add(letter)
  }
  return given
}

function tilesOf(answer: string, alphabet: Alphabet): Markup[] {
  const given = givenLetters(answer, alphabet)
  const tileOf = (character: string) =>
    isLetter(character)
      ? html`<span class="tile">${given.has(letterOf(character, alphabet) ?? '') && character}</span>`
      : html`<span>${character}</span>`
  return answer.split(/ |(?<=-)/).map((word) => html`<span class="word">${[...word].map(tileOf)}</span>`)
}

/** Part-filled puzzles for pupils, and then the answers on a page of their own. */
export function worksheetOf(title: string, puzzles: PackEntry[], alphabet: Alphabet, t: Translator): string {
  const clueOf = ({ category, hint }: PackEntry) => html`<b>${category}</b>${hint ? ` · ${hint}` : ''}`
  const body = html`<header>
      <h1>${title}</h1>
      <p class="name">${t('sheet.name')}</p>
      <p class="aside">${t('sheet.task')}</p>
    </header>
    <ol>
      ${puzzles.map(
        (puzzle) =>
          html`<li>
            ${clueOf(puzzle)}
            <p class="phrase">${tilesOf(puzzle.answer, alphabet)}</p>
          </li>`,
      )}
    </ol>
    <section class="key">
      <header><h1>${title} · ${t('sheet.key')}</h1></header>
      <ol>
        ${puzzles.map(({ answer, note }) => html`<li><b>${answer}</b> <span class="aside">${note ?? ''}</span></li>`)}
      </ol>
    </section>`
  return printedPage({ title, language: t.language, style: STYLE }, body)
}
