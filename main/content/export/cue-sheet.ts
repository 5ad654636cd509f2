import { ENGLISH } from '@shared/messages'
import { formatMoney, type Currency } from '@shared/money'
import type { Plan } from '@shared/plan'
import type { Alphabet } from '@shared/puzzles'
import { hasPuzzle, type PuzzleSegment, type Segment } from '@shared/show-parts'
import { tally } from '@shared/tally'
import { BOARD_COLUMNS, ROW_LENGTHS } from '@shared/vocabulary'
import { pinnedPuzzles } from '../../engine/core/pins'
import { listOf, type Money } from '../../engine/core/wording'
import { minutesOf } from '../../engine/plan/outline'
import { cardOf } from '../../engine/puzzle/card'
import type { PackPuzzle } from '../../engine/puzzle/puzzle'
import { SEGMENTS } from '../../engine/segments/kinds'
import { html, printedPage, type Markup } from './html'

const STYLE = `
@page { margin: 11mm 13mm 13mm; }
body { margin: 0; font: 9.5pt/1.25 Arial, 'Liberation Sans', sans-serif; color: #000; overflow-wrap: anywhere; }
h1, h2, p { margin: 0; }
h1 { font-size: 17pt; }
h2 { display: inline; margin-right: 2mm; font-size: 10.5pt; }
header { padding-bottom: 2mm; border-bottom: 2px solid; }
section { display: grid; grid-template-columns: 12mm 1fr auto; gap: 3mm; padding: 1mm 0; border-bottom: 1px solid #999; break-inside: avoid; }
.aside { color: #444; font-size: 8.5pt; }
.time { padding-top: .5mm; white-space: nowrap; }
.answer { font-size: 13pt; font-weight: 700; }
.count { margin-right: 1.2mm; white-space: nowrap; }
.count b { color: #000; }
.board { display: grid; grid-template: repeat(4, 4.5mm) / repeat(14, 4.1mm); gap: .3mm; margin-right: .5mm; align-self: center; font-size: 8.5pt; font-weight: 700; }
.board span { display: grid; place-content: center; border: 1px solid #ddd; line-height: 1; }
.board .used { border-color: #000; }
footer { padding-top: 2mm; break-inside: avoid; }`

interface Sheet {
  plan: Plan
  alphabet: Alphabet
  /** The pinned answers that may be printed. */
  openPins: string[]
  title: string
  currency: Currency
  language: string
}

function boardOf({ rows }: PackPuzzle): Markup {
  const cells = ROW_LENGTHS.flatMap((length, row) => {
    const characters = [...(rows[row] ?? '')]
    const edge = (BOARD_COLUMNS - length) / 2
    return Array.from({ length: BOARD_COLUMNS }, (_, column) => {
      const character = characters[column]?.trim()
      if (character) return html`<span class="used">${character}</span>`
      return column < edge || column >= edge + length ? html`<i></i>` : html`<span></span>`
    })
  })
  return html`<div class="board">${cells}</div>`
}

function wordsOf(puzzle: PackPuzzle, alphabet: Alphabet): Markup {
  const letters = cardOf(puzzle, alphabet).letters.toSorted(
    (a, b) => alphabet.letters.indexOf(a.letter) - alphabet.letters.indexOf(b.letter),
  )
  return html`<p>${puzzle.category}</p>
    <p class="answer">${puzzle.answer}</p>
    ${puzzle.hint ? html`<p>Hint: ${puzzle.hint}</p>` : false}
    ${puzzle.note ? html`<p>Note: ${puzzle.note}</p>` : false}
    <p class="aside">
      ${letters.map(({ letter, count }) => html`<span class="count"><b>${letter}</b>${count}</span> `)}
    </p>`
}

function whyNoAnswer({ pin }: PuzzleSegment, { openPins }: Sheet): string {
  if (!pin) return 'Drawn in the show.'
  return openPins.includes(pin.answer) ? 'Its pinned puzzle cannot be played.' : 'Pinned, and sealed.'
}

function rowOf(segment: Segment, index: number, sheet: Sheet, money: Money): Markup {
  const isOpen = hasPuzzle(segment) && segment.pin && sheet.openPins.includes(segment.pin.answer)
  const [puzzle] = isOpen ? pinnedPuzzles([segment], sheet.alphabet) : []
  const directions = SEGMENTS[segment.kind].directions?.(segment, sheet.plan, money, sheet.alphabet) ?? ''
  return html`<section>
    <p class="aside time">${minutesOf(sheet.plan.rundown.slice(0, index))} min</p>
    <div>
      <h2>${segment.name}</h2>
      <span class="aside">${directions}</span>
      ${puzzle ? wordsOf(puzzle, sheet.alphabet) : hasPuzzle(segment) && html`<p>${whyNoAnswer(segment, sheet)}</p>`}
    </div>
    ${puzzle ? boardOf(puzzle) : false}
  </section>`
}

function remindersOf({ rules }: Plan, money: Money): string {
  const places = rules.placePrizes.filter((prize) => prize > 0).map(money)
  return [
    `A vowel costs ${money(rules.vowelPrice)}.`,
    rules.solverMinimum > 0 && `A solver banks at least ${money(rules.solverMinimum)}.`,
    places.length > 0 && `Runners-up get ${listOf(places)}.`,
    rules.repeatedLetter === 'refused'
      ? 'A letter called twice costs nothing.'
      : 'A letter called twice loses the turn.',
  ]
    .filter(Boolean)
    .join(' ')
}

/** A page for the host's clipboard: each segment with its answer, its board and how often each letter appears. */
export function cueSheetOf(sheet: Sheet): string {
  const { plan, title, currency, language } = sheet
  const money: Money = (amount) => formatMoney(amount, currency, language)
  const body = html`<header>
      <h1>${plan.name}</h1>
      <p>
        ${title} · Cue sheet · About ${tally(minutesOf(plan.rundown), 'minute')}
        ${sheet.openPins.length > 0 && html`· <b>Has the answers: for the host only</b>`}
      </p>
    </header>
    ${plan.rundown.map((segment, index) => rowOf(segment, index, sheet, money))}
    <footer>
      <p>${remindersOf(plan, money)}</p>
      <p class="aside">Space: next step · A letter: calls it · Enter: solve · Y, N: right, wrong · Ctrl+Z: undo</p>
    </footer>`
  return printedPage({ title: `${plan.name}: cue sheet`, language: ENGLISH, style: STYLE }, body)
}
