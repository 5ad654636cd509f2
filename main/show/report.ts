import type { SettingsLook } from '@shared/branding'
import type { Translator } from '@shared/messages'
import type { Report } from '../content/export/report-parts'
import { findSeat, nameOf } from '../engine/core/seats'
import { playOf, type Show } from '../engine/core/state'
import { segmentName } from '../engine/core/wording'
import { hiddenCells } from '../engine/puzzle/puzzle'
import { History } from './history'
import { resultsOf } from './results'
import type { ShowRecord } from './show-store'

/** After any of these the room has the answer. A puzzle that was skipped may still be played another night. */
const ENDINGS = ['solved', 'answer-revealed', 'toss-up-lost']

export function reportOf(
  record: ShowRecord,
  olderLook: SettingsLook,
  translatorIn: (language?: string) => Translator,
): Report {
  const history = History.of(record.header.setup, record.records)
  const look = { ...record.header.look, ...history.look }
  const t = translatorIn(look.language)
  /** By puzzle, since a toss-up that ran out can still be won. */
  const endings = new Map<number, { show: Show; solver: string | null }>()
  for (const { events, show } of history.done.flatMap(({ moments }) => moments)) {
    const solved = events.find((event) => event.type === 'solved')
    const isAnswerUp = show.play && hiddenCells(show.play.puzzle).length === 0
    if (isAnswerUp && events.some(({ type }) => ENDINGS.includes(type)))
      endings.set(show.puzzlesLoaded, { show, solver: solved ? nameOf(show, solved.seatId) : null })
  }
  const ended = [...endings.values()]
  // The last totals are the final ones, with the envelope and any correction.
  const states = [...ended.slice(0, -1).map(({ show }) => show), history.show]
  return {
    ...resultsOf(record, olderLook),
    look,
    race: history.show.names.map((name, id) => ({
      name,
      totals: states.map((show) => findSeat(show, id)?.total ?? null),
    })),
    puzzles: ended.map(({ show, solver }) => {
      const { category, answer } = playOf(show).puzzle
      return { segment: segmentName(show, t), category, answer, solver }
    }),
  }
}
