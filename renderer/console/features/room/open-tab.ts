import { ref } from 'vue'

export type RoomTab = 'guests' | 'stage' | 'draw'

/** The part of the room's dialog that is open, if any. */
export const openTab = ref<RoomTab | null>(null)
