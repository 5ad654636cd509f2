import type { PuzzleUse } from '@shared/puzzles'
import type { LibraryPuzzle } from '@shared/workshop-view'
import { ref, shallowRef, watch } from 'vue'
import { choose } from '../importing/amending'
import { importText, intendedPack } from '../importing/opening'
import { useConsole } from '../store'
import { useAnswer } from '../workshop/useAnswer'

export const USUAL_CATEGORY = 'Phrase'

/** A puzzle that is being typed for a pack: a new one, or one in place of `original`. */
export function usePuzzleDraft(packId: string, original?: LibraryPuzzle) {
  const store = useConsole()
  const answer = ref(original?.typed ?? '')
  const category = ref(original?.category ?? '')
  const suits = shallowRef<PuzzleUse[] | null>(original?.suits ?? null)
  const replacing = original?.answer

  const typed = () => ({ answer: answer.value, category: category.value.trim() || USUAL_CATEGORY })
  const tried = useAnswer<'try-puzzle'>(() =>
    answer.value.trim() ? { type: 'try-puzzle', puzzle: typed(), packIds: [packId], replacing } : null,
  )

  /** The last board that fitted, which stays up while the host mends what does not. */
  const rows = shallowRef(original?.rows)
  watch(tried, (now) => (rows.value = now?.problem ? rows.value : now?.card?.rows))

  /** A new puzzle leaves the field at once, since a quick typist is already on the next. It returns if refused. */
  async function save(): Promise<boolean> {
    const before = { answer: answer.value, suits: suits.value }
    const puzzle = { ...typed(), suits: suits.value ?? undefined }
    if (!original) [answer.value, suits.value] = ['', null]
    const refusal = await store.send({ type: 'put-puzzle', packId, puzzle, replacing })
    if (refusal && !original) [answer.value, suits.value] = [before.answer + answer.value, before.suits]
    return !refusal
  }

  async function importList(text: string): Promise<void> {
    intendedPack.value = packId
    if (await importText(text)) intendedPack.value = null
    else if (category.value.trim()) await choose({ category: category.value.trim() })
  }

  return { answer, category, suits, tried, rows, save, importList }
}
