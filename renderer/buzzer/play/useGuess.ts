import type { PhoneGuest, PhoneRoom } from '@shared/room'
import { computed, reactive, ref, watch } from 'vue'
import { useTranslator } from '../../common/translator'
import { usePhone } from '../phone'
import { read, write } from '../storage'
import {
  answerOf,
  EMPTY_DRAFT,
  firstBlank,
  fromWholeAnswer,
  isSameAnswer,
  pick,
  type Draft,
} from '../../common/tiles/draft'

export type Puzzle = NonNullable<PhoneRoom['puzzle']>

interface Kept {
  puzzle: string
  draft: Draft
  isUnsent: boolean
}

/** A new show counts its puzzles from the start again, so the id alone is not enough. */
export const keyOf = ({ id, category, tiles }: Puzzle): string => [id, category, tiles.map(({ index }) => index)].join()

function recall(name: string, puzzle: Puzzle): Kept | null {
  try {
    const kept = JSON.parse(read('localStorage', name) ?? 'null') as Kept | null
    return kept?.puzzle === keyOf(puzzle) ? kept : null
  } catch {
    return null
  }
}

/** A guest's answer to one puzzle. The draft outlasts a reload, and nothing but `lockIn` ever sends it. */
export function useGuess(props: { puzzle: Puzzle; guest: PhoneGuest }) {
  const phone = usePhone()
  const t = useTranslator()
  const name = `wheelhouse-guess-${phone.device}`
  const kept = reactive(
    recall(name, props.puzzle) ?? {
      puzzle: keyOf(props.puzzle),
      draft: fromWholeAnswer(props.guest.guess?.text ?? '', props.puzzle.tiles) ?? EMPTY_DRAFT,
      isUnsent: false,
    },
  )
  watch(kept, () => write('localStorage', name, JSON.stringify(kept)))

  const isSending = ref(false)
  const problem = ref<string | null>(null)
  const blank = computed(() => firstBlank(kept.draft, props.puzzle.tiles))
  const answer = computed(() => answerOf(kept.draft, props.puzzle.tiles))
  const isLockedIn = computed(() => !blank.value && isSameAnswer(props.guest.guess?.text ?? '', answer.value))

  const draft = computed({
    get: () => kept.draft,
    set(next) {
      if (next.typed !== kept.draft.typed) kept.isUnsent = !phone.isOnline
      kept.draft = next
      problem.value = null
    },
  })
  // The answer may have arrived though its reply did not.
  watch(isLockedIn, (isIn) => isIn && (kept.isUnsent = false), { immediate: true })

  async function lockIn(): Promise<void> {
    if (isSending.value || isLockedIn.value) return
    if (blank.value) {
      kept.draft = pick(kept.draft, blank.value)
      problem.value = t('guest.fill-all')
      return
    }
    isSending.value = true
    const { refusal } = await phone.send({ type: 'guess', text: answer.value, puzzle: props.puzzle.id })
    isSending.value = false
    kept.isUnsent = refusal?.refused === 'offline'
    problem.value = refusal && !kept.isUnsent ? phone.explain(refusal) : null
  }

  return {
    draft,
    problem,
    isSending,
    isLockedIn,
    isComplete: computed(() => !blank.value),
    isUnsent: computed(() => kept.isUnsent && !isLockedIn.value),
    lockIn,
  }
}
