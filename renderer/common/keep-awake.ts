/** Browsers offer this only to secure pages, and a page from the local network is not one. */
export const CAN_KEEP_AWAKE = 'wakeLock' in navigator

/** A browser drops the lock whenever the page is hidden, and Safari grants it only after a touch. */
export function keepAwake(): void {
  if (!CAN_KEEP_AWAKE) return
  let lock: WakeLockSentinel | null = null

  async function hold() {
    if (document.hidden || lock?.released === false) return
    lock = await navigator.wakeLock.request('screen').catch(() => null)
  }

  void hold()
  document.addEventListener('visibilitychange', hold)
  addEventListener('pointerup', hold)
}
