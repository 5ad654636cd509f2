import type { BoardView, Cue, Scene } from '@shared/board-view'
import type { Crew, CrewMoment } from '@shared/crew'
import { directionOf, MYSTERY_SUSPENSE_MS } from '@shared/direction'
import type { Socket } from 'node:dgram'
import { causeOf, Problem } from '../common/problem'

interface CrewCuesDeps {
  crew(): Crew
  /** The live show's place in its rundown. */
  segment(): number | undefined
  changed(): void
}

interface Due {
  moment: CrewMoment
  atMs: number
  seatId?: number
}

/** Numbers go as numbers, and anything else as text. Double quotes hold text with spaces. */
export function oscMessageOf(text: string) {
  const [address = '', ...words] = text.match(/"[^"]*"|\S+/g) ?? []
  const args = words.map((word) =>
    /^-?\d{1,9}(\.\d+)?$/.test(word)
      ? ({ type: word.includes('.') ? 'float' : 'integer', value: Number(word) } as const)
      : ({ type: 'string', value: word.replace(/^"(.*)"$/, '$1') } as const),
  )
  return { address, args }
}

/** The lights must not give an outcome away, so each is due when the board shows it. */
function dueFrom(board: BoardView, cues: Cue[], before: Scene | null): Due[] {
  const buzzed = board.podiums.find(({ status }) => status === 'buzzed')
  const atOnce = cues.flatMap(({ kind }): Due[] =>
    kind === 'spin' || (kind === 'buzz' && buzzed)
      ? [{ moment: kind, atMs: 0, seatId: (buzzed ?? board.podiums.find(({ status }) => status === 'turn'))?.id }]
      : [],
  )
  const shown = directionOf(board, cues, before).moments.flatMap(({ moment, atMs }): Due[] => {
    if (moment.kind === 'bankrupt' || moment.kind === 'solve')
      return [{ moment: moment.kind, atMs, seatId: moment.seatId }]
    const isBankrupt = moment.kind === 'mystery-flip' && cues.some(({ kind }) => kind === 'bankrupt')
    return isBankrupt ? [{ moment: 'bankrupt', atMs: atMs + MYSTERY_SUSPENSE_MS, seatId: moment.seatId }] : []
  })
  return [...atOnce, ...shown]
}

/** Sends moments of the show to a lighting desk as OSC. Nothing waits for it, and nothing is sent while it is off. */
export class CrewCues {
  tested: string | null = null
  private socket: Promise<Socket> | undefined
  private readonly timers: ReturnType<typeof setTimeout>[] = []
  private before: { scene: Scene; segment: number | undefined } | null = null

  constructor(private readonly deps: CrewCuesDeps) {}

  /** Call it with each view of the board. */
  follow(board: BoardView, cues: Cue[]): void {
    const [before, segment] = [this.before, this.deps.segment()]
    this.before = { scene: board.scene, segment }
    if (!this.deps.crew().on) return
    const isNewSegment = segment !== undefined && before !== null && segment !== before.segment
    // The next step cuts past what the board had yet to show.
    if (cues.length > 0 || isNewSegment) this.cancel()
    const isUndo = cues.some(({ kind }) => kind === 'cut') && !cues.some(({ kind }) => kind === 'theme')
    if (isUndo || board.scene.kind === 'blank') return
    const due: Due[] = [
      ...(isNewSegment ? [{ moment: 'segment', atMs: 0 } as const] : []),
      ...dueFrom(board, cues, before?.scene ?? null),
    ]
    for (const { moment, atMs, seatId } of due) {
      const seat = board.podiums.findIndex(({ id }) => id === seatId) + 1
      const send = () => void this.send(moment, seat, (segment ?? 0) + 1).catch(() => undefined)
      if (atMs === 0) send()
      else this.timers.push(setTimeout(send, atMs))
    }
  }

  test(moment: CrewMoment): void {
    const { on, address, port, messages } = this.deps.crew()
    if (!on) throw new Problem('Turn the cues on first.')
    if (!messages[moment]) throw new Problem('That moment has no message.')
    void this.send(moment, 1, 1)
      .then(
        (text) => `Sent ${text} to ${address}:${port}.`,
        (error: unknown) => `It could not be sent: ${causeOf(error)}.`,
      )
      .then((outcome) => {
        this.tested = outcome
        this.deps.changed()
      })
  }

  close(): void {
    this.cancel()
    void this.socket?.then((socket) => socket.close())
    this.socket = undefined
  }

  private cancel(): void {
    for (const timer of this.timers.splice(0)) clearTimeout(timer)
  }

  private async send(moment: CrewMoment, seat: number, segment: number): Promise<string> {
    const { address, port, messages } = this.deps.crew()
    const text = (messages[moment] ?? '').replaceAll('{seat}', String(seat)).replaceAll('{segment}', String(segment))
    if (text === '') return text
    // A receiver that is absent may answer with an error, which is no concern of the show's.
    this.socket ??= import('node:dgram').then(({ createSocket }) =>
      createSocket('udp4')
        .on('error', () => undefined)
        .unref(),
    )
    const [socket, { toBuffer }] = await Promise.all([this.socket, import('osc-min')])
    await new Promise((resolve, reject) =>
      socket.send(toBuffer(oscMessageOf(text)), port, address, (error) => (error ? reject(error) : resolve(null))),
    )
    return text
  }
}
