export const DOUBLE_TAP_MS = 350
const SAME_SPOT_PX = 24

/**
 * A touch screen takes any two quick taps for a double click, though most are two steps that the host meant.
 * The second is a slip where the first opened or closed a dialog under it, or where it would answer "Are you sure?".
 */
export function watchForRiskyTaps(): (click: MouseEvent) => boolean {
  let last: { click: MouseEvent; dialog: Element | null } | null = null
  return (click) => {
    const target = click.target instanceof Element ? click.target : null
    const [before, dialog] = [last, target?.closest('dialog') ?? null]
    last = { click, dialog }
    if (!before || click.detail === 0 || click.timeStamp - before.click.timeStamp >= DOUBLE_TAP_MS) return false
    if (Math.hypot(click.x - before.click.x, click.y - before.click.y) > SAME_SPOT_PX) return false
    return dialog !== before.dialog || Boolean(target?.closest('[data-asks-twice]'))
  }
}
