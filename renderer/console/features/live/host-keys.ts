import { chordOf, type HostKey, type Keystroke } from '@shared/keys'
import { PADS } from '@shared/sound'
import { watch, type Ref } from 'vue'
import { useKeys } from '../../core/keys'
import { blurFocused, isCharacter, isTextField, pressesButton } from '../../core/keystrokes'
import { PAD_KEYS, STOP_KEY } from '../../core/pad-keys'
import { ChangeGuard } from '../../core/press-guards'
import { useConsole } from '../../core/store'
import type { NextStep } from './next-step'
import { checkSolution, solution } from './typed-solution'

/** What a presenter's clicker sends. */
const CLICKER: Partial<Record<string, HostKey>> = { PageDown: 'Space', PageUp: 'Ctrl+Z' }

/** The desk's keys. Buzzers never get here: the main process has taken them already. */
export function useHostKeys(next: Readonly<Ref<NextStep>>): void {
  const store = useConsole()
  let queue: Promise<unknown> = Promise.resolve()
  let isPeeking = false
  /** Enter was pressed to type a solution, and the judge has not opened yet. The letters that follow may repeat. */
  let isOpeningJudge = false
  const guard = new ChangeGuard()
  watch(
    () => store.view.show?.prompt.heading,
    () => guard.changed(),
    { flush: 'sync' },
  )

  const shortcuts: Partial<Record<string, () => unknown>> = {
    Space: () => store.remarkOn(next.value.then),
    Esc: blurFocused,
    '?': () => (store.panel = 'keys'),
    'Ctrl+R': () => (store.isWheelOpen = true),
    'Ctrl+Z': () => store.undoOrRedo('undo'),
    'Ctrl+Shift+Z': () => store.undoOrRedo('redo'),
    'Ctrl+P': () => store.send({ type: 'pause', on: !store.view.show?.paused }),
    'Ctrl+B': store.toggleBlank,
    'Ctrl+M': store.toggleMute,
    ...Object.fromEntries(PADS.map((sound) => [PAD_KEYS[sound], () => store.send({ type: 'play-sound', sound })])),
    [STOP_KEY]: () => store.send({ type: 'play-sound', sound: null }),
    'Ctrl+E': () => store.send({ type: 'peek', on: isPeeking }),
  } satisfies Partial<Record<HostKey, unknown>>

  /** For a key that missed the solution's field: the board's window was in front, or the field was not there yet. */
  function typeSolution(chord: string, key: string): unknown {
    if (chord === 'Enter') return checkSolution()
    if (chord === 'Backspace')
      solution.value = store.view.oneScreen === 'on' ? `${solution.value}\b` : solution.value.slice(0, -1)
    else solution.value += isCharacter(key) ? key : chord === 'Space' ? ' ' : chord
    document.querySelector<HTMLElement>('[data-solution]')?.focus()
    return document.hasFocus() || void store.send({ type: 'raise', window: 'console' })
  }

  function act(chord: string, key: string): unknown {
    const offered = next.value.actions.find(({ key }) => key === chord)
    const tool = Object.values(store.view.show?.tools ?? {}).find(({ key }) => key === chord)
    if (offered?.irreversible && guard.isTooSoon())
      return store.remarkOn(`That was very quick. Press again to ${offered.label.toLowerCase()}.`)
    if (offered) return offered.command()
    if (next.value.wantsSolution && /^(.|Space|Enter|Backspace)$/u.test(chord)) return typeSolution(chord, key)
    if (tool) return store.step(tool.command)
    if (/^\p{L}$/u.test(chord)) return store.step({ type: 'call-letter', letter: chord })
    if (shortcuts[chord]) return shortcuts[chord]()
    return isCharacter(chord) && store.remarkOn(`${chord} does nothing here. Press ? to see every key.`)
  }

  /** Runs keys one at a time, each against the view that the last one left, so that fast typing loses nothing. */
  function enqueue(run: () => unknown): void {
    queue = queue.then(run).catch(reportError)
  }

  function press(typed: string, key: string): void {
    // Y or N may be pressed while Ctrl is still held for the peek.
    const chord = isPeeking ? typed.replace(/^Ctrl\+([YN])$/, '$1') : typed
    if (chord === 'Ctrl+E' && store.view.oneScreen === 'on') return
    isPeeking ||= chord === 'Ctrl+E'
    enqueue(() => act(chord, key))
    if (chord !== 'Enter' || !store.view.show?.hostPlays) return
    isOpeningJudge = true
    enqueue(() => (isOpeningJudge = false))
  }

  function release(): void {
    if (!isPeeking) return
    isPeeking = false
    void store.send({ type: 'peek', on: false })
  }

  /** On a non-Latin layout, a button's Y or N is the key in the same position. */
  function chordFor(stroke: Keystroke): string {
    const chord = chordOf(stroke, store.view.buzzers.moved)
    const latin = /^(?!\p{Script=Latin})\p{L}$/u.test(chord) && stroke.code.replace('Key', '')
    return latin && next.value.actions.some(({ key }) => key === latin) ? latin : (CLICKER[chord] ?? chord)
  }

  function onKeyDown(event: KeyboardEvent, stroke: Keystroke): void {
    const { key, target } = event
    const chord = chordFor(stroke)
    // Typing a solution leaves the desk's shortcuts working, undo among them.
    const isShortcut =
      /^Ctrl\+(Shift\+)?[ZPBMEH]$/.test(chord) && target instanceof Element && target.matches('[data-solution]')
    if ((isTextField(target) && !isShortcut) || pressesButton(event)) return
    if (isCharacter(key) || /^(Enter|Page|F\d)/.test(key)) event.preventDefault()
    if (!event.repeat) press(chord, key)
  }

  useKeys({
    onKeyDown,
    onBoardKey(stroke) {
      press(chordFor(stroke), stroke.key)
      return queue
    },
    onKeyUp: release,
    mayRepeat: (chord) => (isOpeningJudge || next.value.wantsSolution === true) && isCharacter(chord),
    onDoubled: (chord) => enqueue(() => store.remarkOn(`${chord} was struck twice, and counted once.`)),
    blursButtons: true,
  })
}
