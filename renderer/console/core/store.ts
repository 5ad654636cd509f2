import type { Refusal, ShowCommand } from '@shared/commands'
import type { ConsoleCommand } from '@shared/console-commands'
import type { ConsoleBridge, ConsoleMessage, ConsoleView } from '@shared/console-view'
import { formatMoney } from '@shared/money'
import type { Length } from '@shared/plan'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import { remembered } from './remembered'

declare global {
  interface Window {
    desk: ConsoleBridge
  }
}

export type Panel = 'check' | 'projector' | 'buzzers' | 'screens' | 'room' | 'sound' | 'look' | 'options' | 'keys'

/** Where the host is while no show is live, and what that screen opens on. */
export type Screen =
  | { name: 'home' }
  | { name: 'setup'; planId?: string; packs?: string[]; rehearsal?: boolean; preset?: string; length?: Length }
  | { name: 'lesson' }
  | { name: 'library'; packId?: string }
  | { name: 'builder'; planId?: string }

const REMARK_MS = 5000

export const useConsole = defineStore('console', () => {
  const message = shallowRef<ConsoleMessage | null>(null)
  const view = computed(() => {
    if (!message.value) throw new Error('The console has no view yet.')
    return message.value.view
  })
  const cues = computed(() => message.value?.cues ?? [])
  const panel = ref<Panel | null>(null)
  const screen = remembered<Screen>('screen', { name: 'home' })
  /** An undo or a redo that waits for the host to say that sealed answers may be shown. */
  const unsealing = ref<'undo-edit' | 'redo-edit' | null>(null)
  const isWheelOpen = ref(false)
  /** Why the last key or click did nothing. */
  const remark = shallowRef<{ text: string } | null>(null)
  let remarkTimer: number | undefined

  function connect(): Promise<void> {
    return new Promise((connected) =>
      window.desk.subscribe((changes) => {
        const before = message.value?.view
        const next = { ...before, ...changes.view } as ConsoleView
        if (next.show?.step !== before?.show?.step) remark.value = null
        message.value = { view: next, cues: changes.cues }
        connected()
      }, true),
    )
  }

  function remarkOn(text: string): void {
    remark.value = { text }
    clearTimeout(remarkTimer)
    remarkTimer = window.setTimeout(() => (remark.value = null), REMARK_MS)
  }

  async function send(command: ConsoleCommand): Promise<Refusal | null> {
    // Through JSON, since a reactive proxy cannot cross to the main process.
    const plain = command.type === 'import-bytes' ? command : (JSON.parse(JSON.stringify(command)) as ConsoleCommand)
    const refusal = await window.desk.send(plain)
    if (refusal && refusal.refused !== 'would-unseal') remarkOn(refusal.message)
    return refusal
  }

  /** Stops at the first refusal. */
  async function sendAll(commands: ConsoleCommand[]): Promise<void> {
    for (const command of commands) if (await send(command)) return
  }

  const at = (): number => view.value.show?.step ?? 0
  const step = (command: ShowCommand) => send({ type: 'step', at: at(), command })
  const toggleMute = () => send({ type: 'set-mixer', mixer: { muted: !view.value.sound.muted } })
  const toggleBlank = () => send({ type: 'blank', on: !view.value.show?.blank })
  const money = (amount: number): string =>
    formatMoney(amount, view.value.board.look.currency, view.value.board.look.language)

  async function undoOrRedo(type: 'undo' | 'redo'): Promise<void> {
    const refusal = await send(view.value.show ? { type, at: at() } : { type: `${type}-edit`, keepSealed: true })
    if (refusal?.refused === 'would-unseal') unsealing.value = `${type}-edit`
  }

  /** Pauses the clock while the host types or corrects something. A spin and a break's countdown keep running. */
  function pauseForHost(): void {
    const { show, game, board } = view.value
    if (show && !game && board.clock?.running && !['spin', 'break'].includes(board.clock.name))
      void window.desk.send({ type: 'pause', on: true })
  }

  const state = { message, view, cues, panel, screen, unsealing, isWheelOpen, remark }
  return { ...state, connect, remarkOn, send, sendAll, step, toggleMute, toggleBlank, undoOrRedo, pauseForHost, money }
})
