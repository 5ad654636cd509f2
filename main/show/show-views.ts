import type { BoardView, Scene } from '@shared/board-view'
import type { LiveView } from '@shared/console-view'
import type { Look } from '@shared/look'
import type { Translator } from '@shared/messages'
import { slideViewOf } from '@shared/slide-view'
import { SOUNDS } from '@shared/sound'
import { deskOf } from '../engine/views/desk'
import { boardLine, isAsking, lineAfter, narrate } from '../engine/views/narration'
import { podiumsOf } from '../engine/views/podiums'
import { sceneOf } from '../engine/views/scene'
import type { History } from './history'
import type { LiveShow } from './live-show'

const LOG_LENGTH = 50

function lineOf({ done }: History, t: Translator): string {
  for (let index = done.length - 1; index >= 0; index--) {
    for (const { events, show } of done[index]?.moments.toReversed() ?? []) {
      const line = lineAfter(events, show, t)
      if (line !== null) return line
    }
  }
  return ''
}

function inWords(cover: Scene, t: Translator): Scene {
  if (cover.kind !== 'buzzer-check') return cover
  const buzzers = cover.buzzers.map((each) => (each.stage?.isEmpty ? { ...each, name: t('check.empty') } : each))
  return { ...cover, buzzers }
}

/** `cover` is something that the host has put over the show, such as the test card. */
export function boardViewOf(live: LiveShow | null, look: Look, cover: Scene | null, t: Translator): BoardView {
  const bare = (scene: Scene): BoardView => ({ look, scene, podiums: [], line: '', clock: null })
  if (cover || !live) return bare(cover ? inWords(cover, t) : { kind: 'title' })
  const { holding } = live.look
  if (live.history.blank) return bare({ kind: 'blank', ...(holding && { holding: slideViewOf(holding) }) })

  const { show, history, clock } = live
  const podiums = podiumsOf(show, t)
  const line = boardLine(show, lineOf(history, t), t)
  return { look, scene: sceneOf(show, t), podiums, line, ...(isAsking(show) && { isAsking: true }), clock }
}

export function liveViewOf(live: LiveShow, t: Translator, masked: boolean): LiveView {
  const { step, blank, done, undone } = live.history
  const { logo, sounds } = live.look
  const log = done.slice(-LOG_LENGTH).map(({ id, label, moments }) => {
    // A spin's first moment only says that it is spinning.
    const told = moments.length > 1 && moments[0]?.show.phase.name === 'spinning' ? moments.slice(1) : moments
    return { id, label, text: told.flatMap(({ events, show }) => narrate(events, show, t)).join(' ') }
  })
  return {
    ...deskOf(live.show, masked, t),
    step,
    elapsedMs: live.elapsedMs,
    pace: live.pace,
    paused: live.paused,
    blank,
    heldNote: live.heldNote,
    undo: done.at(-1)?.label ?? null,
    redo: undone.at(-1)?.label ?? null,
    overrule: live.overruling,
    log: log.reverse(),
    saveProblem: live.stored.journal.problem,
    rehearsal: live.stored.header.rehearsal ?? false,
    hostPlays: live.hostPlays,
    brandedSlots: [...(logo ? (['logo'] as const) : []), ...SOUNDS.filter((sound) => sounds?.[sound])],
  }
}
