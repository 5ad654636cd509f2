import type { BoardView, Scene } from '@shared/board-view'
import type { LiveView } from '@shared/console-view'
import type { Look } from '@shared/look'
import { formatMoney } from '@shared/money'
import type { Money } from '../engine/core/wording'
import { deskOf } from '../engine/views/desk'
import { boardLine, lineAfter, narrate } from '../engine/views/narration'
import { podiumOf } from '../engine/views/podiums'
import { sceneOf } from '../engine/views/scene'
import type { History } from './history'
import type { LiveShow } from './live-show'

const LOG_LENGTH = 50

const moneyIn =
  (look: Look): Money =>
  (amount) =>
    formatMoney(amount, look.currency)

function lineOf({ done }: History, money: Money): string {
  for (let index = done.length - 1; index >= 0; index--) {
    for (const { events, show } of done[index]?.moments.toReversed() ?? []) {
      const line = lineAfter(events, show, money)
      if (line !== null) return line
    }
  }
  return ''
}

/** `cover` is something that the host has put over the show, such as the test card. */
export function boardViewOf(live: LiveShow | null, look: Look, cover: Scene | null): BoardView {
  const bare = (scene: Scene): BoardView => ({ look, scene, podiums: [], line: '', clock: null })
  if (cover || !live) return bare(cover ?? { kind: 'title' })
  if (live.history.blank) return bare({ kind: 'blank' })

  const { show, history, clock } = live
  const money = moneyIn(look)
  const podiums = show.seats.map((seat) => podiumOf(show, seat))
  return { look, scene: sceneOf(show, money), podiums, line: boardLine(show, lineOf(history, money), money), clock }
}

export function liveViewOf(live: LiveShow, look: Look, masked: boolean): LiveView {
  const { step, blank, done, undone } = live.history
  const money = moneyIn(look)
  const log = done.slice(-LOG_LENGTH).map(({ id, label, moments }) => {
    // A spin's first moment only says that it is spinning.
    const told = moments.length > 1 && moments[0]?.show.phase.name === 'spinning' ? moments.slice(1) : moments
    return { id, label, text: told.flatMap(({ events, show }) => narrate(events, show, money)).join(' ') }
  })
  return {
    ...deskOf(live.show, masked, money),
    step,
    elapsedMs: live.elapsedMs,
    paused: live.paused,
    blank,
    heldNote: live.heldNote,
    undo: done.at(-1)?.label ?? null,
    redo: undone.at(-1)?.label ?? null,
    log: log.reverse(),
    saveProblem: live.stored.journal.problem,
    rehearsal: live.stored.header.rehearsal ?? false,
    hostPlays: live.hostPlays,
  }
}
