import type { BoardBridge, BoardView, Cue } from '@shared/board-view'
import { defineStore } from 'pinia'
import { shallowRef } from 'vue'

declare global {
  interface Window {
    /** Missing in a browser. */
    board?: BoardBridge
  }
}

export const useBoardStore = defineStore('board', () => {
  const view = shallowRef<BoardView | null>(null)
  const cues = shallowRef<Cue[]>([])

  window.board?.subscribe((message) => {
    view.value = message.view
    cues.value = message.cues
  })

  return { view, cues }
})
