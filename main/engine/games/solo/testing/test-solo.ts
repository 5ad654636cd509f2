import { WHEEL } from '@shared/solo-state'
import { checkPuzzle } from '../../../puzzle/puzzle'
import { english, LIBRARY } from '../../../testing/built-in'
import { decide } from '../decide'
import { deskOf } from '../desk'
import { lineOf, sceneOf } from '../scene'
import { NEW_SOLO } from '../state'

const PACK = { id: 'test', name: 'Test', size: 1, unplayed: 1 }

/** Solo on one puzzle, with a wheel that stops where it is told. */
export class TestSolo {
  solo = NEW_SOLO
  refusal = null
  cues = []
  wedge = 0
  private seen = null

  constructor(
    readonly answer = "NEW YEAR'S EVE",
    readonly alphabet = LIBRARY.alphabet,
  ) {}

  send(move) {
    const { answer, alphabet } = this
    const sources = {
      chance: { below: (count) => this.wedge % count },
      today: '2026-01-02',
      draw: () => ({ puzzle: checkPuzzle({ category: 'Event', answer }, alphabet), alphabet }),
    }
    const result = decide(this.solo, move, sources, english.money)
    this.refusal = 'refused' in result ? result : null
    if (!this.refusal) Object.assign(this, result)
    return this
  }

  /** Words: a move's type, `$600` for a whole spin, `turns=3`, `pack=id`, or `:text` to type, with `_` for a space. */
  play(script) {
    for (const word of script.split(' ')) {
      if (this.refusal) throw new Error(`Refused before "${word}": ${this.refusal.message}`)
      const [name, value] = word.split('=')
      if (word.startsWith('$')) {
        this.wedge = WHEEL.indexOf(Number(word.slice(1)))
        if (!this.send({ type: 'spin' }).refusal) this.send({ type: 'land' })
      } else if (word.startsWith(':')) {
        for (const key of word.slice(1).replaceAll('_', ' ')) if (!this.refusal) this.send({ type: 'key', key })
      } else if (name === 'turns') this.send({ type: 'set-turns', turns: Number(value) })
      else this.send(name === 'pack' ? { type: 'choose-pack', packId: value } : { type: word })
    }
    return this
  }

  get views() {
    const { solo, alphabet } = this
    if (this.seen?.solo !== solo) {
      const desk = deskOf(solo, PACK, alphabet, english.money)
      this.seen = { solo, views: { scene: sceneOf(solo, english), line: lineOf(solo, english), desk } }
    }
    return this.seen.views
  }

  get facts() {
    const { scene, line, desk } = this.views
    return {
      ...scene.round,
      refused: this.refusal?.refused ?? null,
      message: this.refusal?.message,
      cues: this.cues.map(({ kind }) => kind),
      board: scene.tiles.map((tile) => (tile.shown ? tile.character : '_')).join(''),
      value: scene.round?.wedge?.value ?? null,
      typed: scene.round?.pencilled?.map(({ letter }) => letter ?? '_').join('') ?? null,
      total: scene.total,
      bestRun: scene.bestRun,
      bests: desk.bestRounds.map(({ money }) => money),
      line,
      prompt: desk.prompt.heading,
      advice: desk.prompt.detail,
    }
  }
}
