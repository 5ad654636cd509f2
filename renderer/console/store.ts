import type { Refusal, ShowCommand } from '@shared/commands'
import type { ConsoleCommand } from '@shared/console-commands'
import type { ConsoleBridge, ConsoleMessage } from '@shared/console-view'
import { formatMoney } from '@shared/money'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'

declare global {
  interface Window {
    desk: ConsoleBridge
  }
}

export type Panel = 'check' | 'projector' | 'buzzers' | 'screens' | 'sound' | 'look' | 'options' | 'keys'

/** Where the host is while no show is live, and what that screen opens on. */
export type Screen =
  | { name: 'home' }
  | { name: 'setup'; planId?: string; packs?: string[]; rehearsal?: boolean }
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
  const screen = shallowRef<Screen>({ name: 'home' })
  const isWheelOpen = ref(false)
  /** Why the last key or click did nothing. */
  const remark = shallowRef<{ text: string } | null>(null)
  let remarkTimer: number | undefined

  function connect(): Promise<void> {
    return new Promise((connected) =>
      window.desk.subscribe((next) => {
        if (next.view.show?.step !== message.value?.view.show?.step) remark.value = null
        message.value = next
        connected()
      }),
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
    if (refusal) remarkOn(refusal.message)
    return refusal
  }

  const at = (): number => view.value.show?.step ?? 0
  const step = (command: ShowCommand) => send({ type: 'step', at: at(), command })
  const travel = (type: 'undo' | 'redo') => send(view.value.show ? { type, at: at() } : { type: `${type}-edit` })
  const money = (amount: number): string => formatMoney(amount, view.value.board.look.currency)

  return { message, view, cues, panel, screen, isWheelOpen, remark, connect, remarkOn, send, step, travel, money }
})
