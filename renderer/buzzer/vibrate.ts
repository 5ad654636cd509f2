/** Milliseconds on and off. An iPhone has no vibration, and other phones allow none until the page has been touched. */
export function vibrate(pattern: number[]): void {
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(pattern)
}
