import { expect } from '../support/wheelhouse'

/** Sends the console's commands without its buttons, and reads the view that they bring. */
export class Remote {
  view

  private constructor(readonly app) {}

  static async connect(app) {
    await app.console.evaluate(
      () => new Promise((resolve) => window.desk.subscribe(({ view }) => resolve(void (window.latestView = view)))),
    )
    const remote = new Remote(app)
    // On a single display the answer would be masked.
    await remote.send({ type: 'trust-screen', on: true })
    return remote
  }

  async send(command) {
    const reply = await this.app.console.evaluate(async (command) => {
      const at = ['step', 'undo', 'redo'].includes(command.type) ? { at: window.latestView.show.step } : {}
      // Playwright carries a string much faster than a large object.
      return JSON.stringify({ refusal: await window.desk.send({ ...command, ...at }), view: window.latestView })
    }, command)
    const { refusal, view } = JSON.parse(reply)
    expect(refusal, JSON.stringify(command)).toBeNull()
    this.view = view
  }

  /** Catches up with whatever the clock has done. Views arrive in order, so any harmless command will do. */
  refresh() {
    return this.send({ type: 'peek', on: false })
  }

  step(type, fields = {}) {
    return this.send({ type: 'step', command: { type, ...fields } })
  }

  undo() {
    return this.send({ type: 'undo' })
  }

  jumpTo(name) {
    return this.step('jump', { segment: this.view.show.rundown.findIndex((segment) => segment.name === name) })
  }

  async giveTurn(seatId) {
    if (this.view.show.seats.find(({ id }) => id === seatId).status !== 'turn') await this.step('set-turn', { seatId })
  }

  /** `wedge` is a kind, such as `mystery`, or an amount. */
  landOn(wedge, nth = 0) {
    const positions = this.view.show.wheel.flatMap(({ kind, value }, position) =>
      (kind === 'cash' ? value : kind) === wedge ? [position] : [],
    )
    return this.step('enter-wedge', { position: positions[nth], third: 1 })
  }

  /** Calls the commonest consonant that is left. */
  hit() {
    return this.call(({ vowel, count }) => !vowel && count > 0)
  }

  miss() {
    return this.call(({ vowel, count }) => !vowel && count === 0)
  }

  callVowel() {
    return this.call(({ vowel }) => vowel)
  }

  call(suits) {
    const letters = this.view.show.letters.filter((letter) => letter.allowed && suits(letter))
    return this.step('call-letter', { letter: letters.sort((a, b) => b.count - a.count)[0].letter })
  }

  async answer(verdict) {
    await this.step('solve')
    await this.step('judge', { verdict })
  }
}
