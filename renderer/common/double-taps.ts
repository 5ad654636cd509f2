export const DOUBLE_TAP_MS = 350
const SAME_SPOT_PX = 24

const CONTROLS = 'button, label, select, summary, input'
/** A stepper is meant to be pressed again and again, and a double click in a field selects a word. */
const REPEATING = '[data-repeats], textarea, input:not([type=checkbox], [type=radio])'

interface Tap {
  x: number
  y: number
  timeStamp: number
}

export function isDouble(first: Tap | null, second: Tap): boolean {
  if (!first || second.timeStamp - first.timeStamp >= DOUBLE_TAP_MS) return false
  return Math.hypot(second.x - first.x, second.y - first.y) <= SAME_SPOT_PX
}

let isSecondTap = false

/** Whether the current or latest tap is the second of a double tap. For elements that are not controls. */
export const isDoubleTap = (): boolean => isSecondTap

/** Makes a double tap or click count once, even if the first tap changed what is under the finger. */
export function ignoreDoubleTaps(): void {
  let first: Tap | null = null
  let firstTarget: Element | null = null
  let target: Element | null = null
  let isMouse = false
  let isDown = false

  function begin(event: MouseEvent): void {
    const element = event.target instanceof Element ? event.target : null
    target = element?.closest(CONTROLS) ?? element
    isSecondTap = isDouble(first, event)
    // Timed from the tap that counted, so that steady tapping still gets through.
    if (!isSecondTap) first = event
  }

  function onPointerDown(event: PointerEvent): void {
    isMouse = event.pointerType === 'mouse'
    isDown = true
    begin(event)
  }

  function onClick(event: MouseEvent): void {
    // Assistive tools click with no pointer event. So does a label, but it only forwards a click that was counted.
    if (!isDown && event.detail > 0 && !target?.matches('label')) {
      begin(event)
      if (!isSecondTap) firstTarget = target
    }
    isDown = false
    dropIfSecond(event)
  }

  function onMouseDown(event: MouseEvent): void {
    // The system may allow a double click more time than this does.
    isSecondTap ||= isMouse && event.detail > 0 && event.detail % 2 === 0
    if (!isSecondTap) firstTarget = target
    dropIfSecond(event)
  }

  function dropIfSecond(event: MouseEvent): void {
    const isByKey = event.detail === 0
    const isHarmless = target === firstTarget && (target?.matches(REPEATING) || !target?.matches(CONTROLS))
    if (!isSecondTap || isByKey || isHarmless) return
    event.stopImmediatePropagation()
    event.preventDefault()
  }

  addEventListener('pointerdown', onPointerDown, { capture: true })
  addEventListener('mousedown', onMouseDown, { capture: true })
  addEventListener('click', onClick, { capture: true })
}
