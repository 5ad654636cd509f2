import type { Tile } from '@shared/board-parts'
import { erase, fromWholeAnswer, typeKey, type Draft } from '../../common/tiles/draft'

/** A keyboard reports a backspace only if there is something to delete, so the field starts with one for every tile. */
export const PADDING = ' '.repeat(60)

/**
 * Turns the changes of a text field into edits of a draft. A phone's keyboard sends no usable key events, and rewrites
 * its current word at will, so this compares the field's text before and after.
 */
export class KeyReader {
  private text = [...PADDING]
  /** The draft as it was before each character that is in the field. */
  private before: Draft[] = []

  read(value: string, draft: Draft, tiles: Tile[]): Draft {
    const text = [...value]
    let same = 0
    while (same < text.length && text[same] === this.text[same]) same++
    const [removed, added] = [this.text.slice(same), text.slice(same)]
    const [beforeRemoved] = this.before.splice(Math.max(0, this.before.length - removed.length))
    this.text = text
    if (added.length === 0) return removed.reduce((next) => erase(next, tiles), draft)

    // A rewritten word, such as an e that gains its accent, is typed again from where it began.
    let next = beforeRemoved ?? draft
    for (const key of added) {
      this.before.push(next)
      next = typeKey(next, tiles, key)
    }
    return (added.length > 1 && fromWholeAnswer(added.join(''), tiles)) || next
  }
}
