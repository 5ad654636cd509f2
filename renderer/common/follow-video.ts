import type { ClockView } from '@shared/board-view'

/** A smaller difference is only delay, and a jump would be worse. */
const DRIFT_SECONDS = 0.3

/** Keeps a picture or its sound with the video's clock, so that every screen is right after a pause, an undo or a reload. */
export function followVideo(media: HTMLMediaElement, clock: ClockView | null): void {
  const atSeconds = clock ? (clock.lengthMs - clock.leftMs) / 1000 : 0
  if (Math.abs(media.currentTime - atSeconds) > DRIFT_SECONDS && !(media.seeking && clock?.running))
    media.currentTime = atSeconds
  if (!clock?.running) media.pause()
  // Playing one that has just ended would start it again.
  else if (!media.ended) media.play().catch(() => undefined)
}
