import type { PuzzleUse } from '@shared/puzzles'
import type { LibraryPuzzle } from '@shared/workshop-view'
import { onScopeDispose, ref, shallowRef, watch } from 'vue'
import { remembered } from '../../core/remembered'
import { importText, intendedPack } from '../../core/start-import'
import { useConsole } from '../../core/store'
import { useAnswer } from '../../core/useAnswer'
import { choose } from '../import/commands'

export const USUAL_CATEGORY = 'Phrase'

interface Fields {
  answer: string
  category: string
  suits: PuzzleUse[] | null
  hint?: string
  note?: string
}

/** Each change that is not saved, by pack and puzzle. It is there when the editor reopens, even after a reload. */
const unfinished = remembered<Partial<Record<string, Fields>>>('unfinished puzzles', {})

/** A puzzle that is being typed for a pack: a new one, or one in place of `original`. */
export function usePuzzleDraft(packId: string, original?: LibraryPuzzle) {
  const store = useConsole()
  const replacing = original?.answer
  const key = `${packId} ${replacing ?? ''}`
  const stored = {
    answer: original?.typed ?? '',
    category: original?.category ?? '',
    suits: original?.suits ?? null,
    hint: original?.hint ?? '',
    note: original?.note ?? '',
  }
  const start = unfinished.value[key] ?? stored
  const answer = ref(start.answer)
  const category = ref(start.category)
  const suits = shallowRef(start.suits)
  const [hint, note] = [ref(start.hint ?? ''), ref(start.note ?? '')]

  const fields = (): Fields => ({
    answer: answer.value,
    category: category.value,
    suits: suits.value,
    hint: hint.value,
    note: note.value,
  })
  /** The fields as they were when last saved or discarded. */
  let settled = JSON.stringify(stored)
  const isChanged = () => (original ? JSON.stringify(fields()) !== settled : answer.value.trim() !== '')
  const settle = () => void (settled = JSON.stringify(fields()))

  const keep = () => (unfinished.value[key] = isChanged() ? fields() : undefined)
  watch([answer, category, suits, hint, note], keep)
  onScopeDispose(() => {
    if (keep() && original) store.remarkOn('Your change is not saved yet. Open that puzzle again to finish it.')
  })

  const typed = () => ({ answer: answer.value, category: category.value.trim() || USUAL_CATEGORY })
  const tried = useAnswer<'try-puzzle'>(() =>
    answer.value.trim() ? { type: 'try-puzzle', puzzle: typed(), packIds: [packId], replacing } : null,
  )

  /** The last layout that fitted. It stays on screen while the typed answer does not fit. */
  const rows = shallowRef(original?.rows)
  watch(tried, (now) => (rows.value = now?.problem ? rows.value : now?.card?.rows))

  /** The field is cleared at once, so that a quick typist can go on. The text comes back if the save is refused. */
  async function save(): Promise<boolean> {
    const before = fields()
    const puzzle = { ...typed(), suits: suits.value ?? undefined, hint: hint.value, note: note.value }
    if (original) settle()
    else [answer.value, suits.value, hint.value, note.value] = ['', null, '', '']
    const refusal = await store.send({ type: 'put-puzzle', packId, puzzle, replacing })
    if (refusal) settled = JSON.stringify(stored)
    if (refusal && !original)
      [answer.value, suits.value, hint.value, note.value] = [
        before.answer + answer.value,
        before.suits,
        puzzle.hint,
        puzzle.note,
      ]
    return !refusal
  }

  async function importList(text: string): Promise<void> {
    intendedPack.value = packId
    if (await importText(text)) intendedPack.value = null
    else if (category.value.trim()) await choose({ category: category.value.trim() })
  }

  return { answer, category, suits, hint, note, tried, rows, isChanged, save, giveUp: settle, importList }
}
