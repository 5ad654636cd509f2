import type { BoardView } from '@shared/board-view'
import { showsChampion } from '@shared/direction'
import { computed, ref, watch, type Ref } from 'vue'

/** The seats go first, and for long enough that a champion's confetti has fallen. */
const SEATS_MS = 12_000
const ROOM_MS = 10_000

/** In a break and at the finale, the seats and the room's leaderboard have the stage by turns. */
export function useRoomsTurn(view: () => BoardView): Readonly<Ref<boolean>> {
  const isRoomsTurn = ref(false)
  const sharedScene = computed(() => {
    const { scene, room } = view()
    const isShared = scene.kind === 'standings' || showsChampion(scene)
    return isShared && room?.top.length ? scene.kind : null
  })

  watch(
    sharedScene,
    (kind, _previous, onCleanup) => {
      isRoomsTurn.value = false
      if (!kind) return
      const swap = () => {
        isRoomsTurn.value = !isRoomsTurn.value
        timer = setTimeout(swap, isRoomsTurn.value ? ROOM_MS : SEATS_MS)
      }
      let timer = setTimeout(swap, SEATS_MS)
      onCleanup(() => clearTimeout(timer))
    },
    { immediate: true },
  )

  return isRoomsTurn
}
