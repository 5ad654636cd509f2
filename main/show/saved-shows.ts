import type { SavedShow } from '@shared/console-view'
import { causeOf } from '../common/problem'
import { History } from './history'
import { parseRecord, type Scan } from './journal-format'
import { JOURNAL_EXTENSION, type ShowStore } from './show-store'

/** A replay is slow, so it is done only for the few shows where someone came, left or was renamed. */
function namesIn({ header, lines }: Scan): string[] {
  if (!lines.some((line) => line.includes('"type":"seat-'))) return header.setup.names
  return History.of(header.setup, lines.map(parseRecord)).show.seats.map(({ name }) => name)
}

/** A line of the home screen's list. */
export function describeShow(store: ShowStore, id: string): SavedShow {
  try {
    const scan = store.scan(id)
    const { startedAt, rehearsal = false, setup } = scan.header
    const last = scan.lines.at(-1)
    const segment = setup.rundown[last === undefined ? 0 : parseRecord(last).segment]
    const state = scan.damaged ? 'damaged' : segment?.kind === 'finale' ? 'finished' : 'unfinished'
    const [names, preset] = [namesIn(scan), setup.preset.name]
    return { id, state, names, preset, startedAt, segment: segment?.name ?? '', rehearsal }
  } catch (error) {
    return { id, state: 'unreadable', problem: `${id}${JOURNAL_EXTENSION} cannot be opened: ${causeOf(error)}.` }
  }
}
