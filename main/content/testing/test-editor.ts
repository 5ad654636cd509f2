import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { vi } from 'vitest'
import { scratchFolder, TestApp, useFakeTime } from '../../app/testing/test-app'

/** An app between shows, where the library and the builder are open. */
export class TestEditor extends TestApp {
  constructor(dataDir = scratchFolder(), launch = {}, platform = {}) {
    super(launch, dataDir, {}, platform)
    this.saveFolder = scratchFolder()
  }

  get workshop() {
    return this.view.workshop
  }

  get notices() {
    return this.view.notices.map(({ text }) => text)
  }

  reopened() {
    return new TestEditor(this.dataDir)
  }

  /** Any refusal fails the test. */
  do(type, fields = {}) {
    const refusal = this.send({ type, ...fields })
    if (refusal) throw new Error(`${type}: ${refusal.message}`)
    return this.workshop?.outcome
  }

  refusalOf(type, fields = {}) {
    return this.send({ type, ...fields })?.message
  }

  ask(type, fields = {}) {
    return this.app.router.ask({ type, ...fields })
  }

  /** Each is an answer, or "Category: answer". Returns the pack's id. */
  packWith(name, ...puzzles) {
    const { packId } = this.do('new-pack', { name })
    for (const each of puzzles) {
      const [answer, category = 'Thing'] = each.split(': ').reverse()
      this.do('put-puzzle', { packId, puzzle: { category, answer } })
    }
    return packId
  }

  pack(packId) {
    return this.workshop.packs.find(({ id }) => id === packId)
  }

  answers(filter) {
    return this.ask('puzzles', { filter, offset: 0, limit: 500 }).puzzles.map(({ answer }) => answer)
  }

  /** A ten-minute show: a toss-up, a round and a bonus round. `change` edits it in place. Returns its id. */
  planWith(packs, change = () => {}) {
    const { planId } = this.do('new-plan', { preset: 'classic', length: '10-minute', packs })
    const plan = structuredClone(this.ask('plan', { planId }))
    change(plan)
    this.do('save-plan', { planId, plan, label: 'Edit' })
    return planId
  }

  goLive(planChoice, names = ['Ann', 'Bo']) {
    useFakeTime()
    this.do('new-show', { names, preset: 'classic', length: '10-minute', ...planChoice })
    return this
  }

  /** As the desk shows it, with `_` for a tile that is masked. */
  get answer() {
    const { tiles } = this.view.show.puzzle
    const gapBefore = ({ index }, at) => (at > 0 && tiles[at - 1].index !== index - 1 ? ' ' : '')
    return tiles.map((tile, at) => gapBefore(tile, at) + (tile.character ?? '_')).join('')
  }

  /** Puts that segment's puzzle on the board, and returns its answer. */
  showPuzzleOf(segment) {
    return this.play({ type: 'jump', segment }, 'show-puzzle').answer
  }

  /** Resolves to the preview. */
  async preview(type, fields) {
    this.do(type, fields)
    await vi.waitUntil(() => this.workshop.importing?.progress === null, { interval: 1, timeout: 60_000 })
    return this.workshop.importing.preview
  }

  previewFile(name, content, sealed = false) {
    this.picked = join(scratchFolder(), name)
    writeFileSync(this.picked, content)
    return this.preview('pick-import', { sealed })
  }

  /** Resolves to the path of the file that the command saved. */
  async saved(type, fields) {
    const before = this.workshop.outcome?.id
    this.do(type, fields)
    const isSaved = ({ outcome }) => outcome?.id !== before && outcome?.text.startsWith('Saved')
    await vi.waitUntil(() => isSaved(this.workshop), { interval: 1, timeout: 60_000 })
    return join(this.saveFolder, / as (.+)\.$/.exec(this.workshop.outcome.text)[1])
  }
}
