import type { CheckedBuzzer } from '@shared/board-view'
import type { PadButton } from '@shared/console-commands'
import type { BuzzersView } from '@shared/console-view'
import { handsetOf } from '@shared/handsets'
import type { Keystroke } from '@shared/keys'
import type { Place } from '@shared/vocabulary'
import type { RunInput } from '../common/run-input'
import { chanceFor, shuffled } from '../engine/core/chance'
import { buzzedPlace } from '../engine/show/buzzers'
import type { Binding, SettingsStore } from '../settings/settings'
import { BuzzRace } from './buzz-race'
import { bindingFor, codesOf, isSameBinding, labelOfBinding, movedKeys, PressFilter, rebound } from './buzzer-bindings'
import type { LiveShow } from './live-show'

interface BuzzerInputDeps {
  settings: SettingsStore
  live(): LiveShow | null
  /** Of the phones that could buzz just now. */
  largestAllowanceMs(): number
  run: RunInput
  changed(pressedInCheck?: Place): void
}

/** After a buzz the losers go on pressing. For this long, their keys are kept out of the host's typing. */
const AFTERMATH_MS = 1000

/** Decides what a key or a gamepad button means now: a new binding, a test press, a buzz, or the host's typing. */
export class BuzzerInput {
  listeningFor: Place | null = null
  check: CheckedBuzzer[] | null = null
  /** The host has a text field open. */
  typing = false
  private readonly presses: number[] = []
  private readonly filter = new PressFilter()
  /** Runs from a buzz until the buzzers' keys have been quiet. */
  private aftermath: ReturnType<typeof setTimeout> | null = null

  private readonly race: BuzzRace

  constructor(private readonly deps: BuzzerInputDeps) {
    this.race = new BuzzRace(deps)
  }

  /** Returns true if the key was a buzzer's, and so must not reach a page. */
  key(stroke: Pick<Keystroke, 'code' | 'key'>, isRepeat: boolean, isTyping = this.typing): boolean {
    // Esc is everyone's way out, so it is the one key that cannot be a buzzer.
    if (stroke.key === 'Escape' && this.listeningFor !== null) {
      this.listeningFor = null
      this.deps.changed()
      return true
    }
    const binding = bindingFor(stroke)
    const place = this.placeOf(binding)
    const mayType = isTyping && !this.overridesTyping()
    if (this.listeningFor === null && (place === null || mayType)) return false
    if (this.aftermath) this.prolongAftermath()
    if (this.filter.isFresh(stroke.code, isRepeat)) this.receive(binding)
    return true
  }

  /** Buttons that went down in one report have no order, so lots are drawn. */
  padButtons(buttons: PadButton[]): void {
    for (const button of shuffled(buttons, chanceFor(Math.random()))) this.receive(button)
  }

  view(): BuzzersView {
    const { buzzers } = this.deps.settings.current
    const live = this.deps.live()
    const wouldMove = movedKeys(buzzers)
    const inUse = this.placesInUse()
    const codes = buzzers.flatMap((binding, place) => (inUse.includes(place) ? codesOf(binding, buzzers) : []))
    const lit = buzzers.filter((_, place) => inUse.includes(place) && this.isLit(place))
    return {
      buzzers: buzzers.map((binding, place) => ({ label: labelOfBinding(binding), presses: this.presses[place] ?? 0 })),
      listeningFor: this.listeningFor,
      armed: live?.armed ?? false,
      keys: { codes, whileTyping: this.overridesTyping() },
      wantsGamepads: this.listeningFor !== null || buzzers.some((binding) => 'pad' in binding),
      lamps: lit.flatMap((binding) => ('pad' in binding && handsetOf(binding)) || []),
      wouldMove,
      moved: wouldMove.filter(({ place }) => inUse.includes(place)),
    }
  }

  /** From a key, a gamepad, a phone or a control panel alike. Only a phone has an allowance. */
  press(place: Place, allowanceMs = 0): void {
    if (!this.placesInUse().includes(place)) return
    this.presses[place] = (this.presses[place] ?? 0) + 1
    if (this.check) {
      this.check = this.check.map((each) => (each.place === place ? { ...each, presses: each.presses + 1 } : each))
      return this.deps.changed(place)
    }
    const live = this.deps.live()
    if (live && this.pressWould(place) === 'buzz') {
      this.prolongAftermath()
      const waitMs = this.deps.largestAllowanceMs()
      if (waitMs > 0 || this.race.isRunning) return this.race.enter(live, place, allowanceMs, waitMs)
    }
    if (!live?.press(place)) this.deps.changed()
  }

  pressWould(place: Place): 'buzz' | 'spin' | null {
    const input = this.deps.live()?.inputForBuzzer(place)
    return input ? (input.type === 'spin' ? 'spin' : 'buzz') : null
  }

  /** A handset's lamp is on while a press would count, and stays on for whoever won the buzz. */
  private isLit(place: Place): boolean {
    if (this.check) return this.check.some((each) => each.place === place && each.presses > 0)
    const live = this.deps.live()
    return live !== null && (this.pressWould(place) !== null || buzzedPlace(live.show) === place)
  }

  private overridesTyping(): boolean {
    return this.check !== null || this.aftermath !== null || (this.deps.live()?.armed ?? false)
  }

  private prolongAftermath(): void {
    if (this.aftermath) clearTimeout(this.aftermath)
    this.aftermath = setTimeout(() => {
      this.aftermath = null
      this.deps.changed()
    }, AFTERMATH_MS).unref()
  }

  private placesInUse(): Place[] {
    return (this.check ?? this.deps.live()?.posts ?? []).map(({ place }) => place)
  }

  private placeOf(binding: Binding): Place | null {
    const { buzzers } = this.deps.settings.current
    const place = buzzers.findIndex((each) =>
      'code' in binding ? codesOf(each, buzzers).includes(binding.code) : isSameBinding(each, binding),
    )
    return this.placesInUse().includes(place) ? place : null
  }

  private receive(binding: Binding): void {
    const { settings } = this.deps
    if (this.listeningFor !== null) {
      settings.change({ buzzers: rebound(settings.current.buzzers, this.listeningFor, binding) })
      this.listeningFor = null
      return this.deps.changed()
    }
    const place = this.placeOf(binding)
    if (place !== null) this.press(place)
  }
}
