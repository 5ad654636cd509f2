/** Runs in a page, and lists what a finger could not hit, and the keys that a touch screen does not have. */
export function touchFaults() {
  const LEAST = 43.5
  const top = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body
  const shown = (selector) =>
    [...top.querySelectorAll(selector)].filter(
      (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest('[inert]'),
    )
  const nameOf = (element) => element.getAttribute('aria-label') ?? element.textContent.trim()
  const small = shown('button, select, input, textarea, summary').flatMap((control) => {
    const target = (control.matches('[type=checkbox], [type=radio]') && control.closest('label')) || control
    const { width, height, left, right } = target.getBoundingClientRect()
    if (left < -1 || right > innerWidth + 1) return `off screen: ${nameOf(target)}`
    return width < LEAST || height < LEAST ? `small: ${nameOf(target)} is ${width} by ${height}` : []
  })
  return [...small, ...shown('button kbd').map((cap) => `key cap: ${cap.textContent}`)]
}
