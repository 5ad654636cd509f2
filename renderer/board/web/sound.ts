import type { BoardPageMessage } from '@shared/network'
import { watch, type Ref } from 'vue'
import type { LinkState } from '../../common/link'
import { SoundPlayer } from '../../common/sound'

/** A browser that blocks sound reports no error: the sound just never starts. */
const BLOCKED_AFTER_MS = 1000
const GESTURES = ['click', 'keydown']

/** Resolves once the browser allows sound. Until then, `onBlocked` says whether it waits for a click or a key. */
async function untilAllowed(player: SoundPlayer, onBlocked: (isBlocked: boolean) => void): Promise<void> {
  const probe = new AudioContext()
  const verdict = setTimeout(onBlocked, BLOCKED_AFTER_MS, true)
  const unblock = () => {
    void probe.resume()
    // Safari unblocks audio only if it starts within the gesture. The chime also tests the speakers.
    player.test('tile')
  }

  for (const gesture of GESTURES) addEventListener(gesture, unblock)
  await probe.resume()
  for (const gesture of GESTURES) removeEventListener(gesture, unblock)
  clearTimeout(verdict)
  onBlocked(false)
  void probe.close()
}

export async function playSound(
  message: Readonly<Ref<BoardPageMessage | null>>,
  link: Readonly<Ref<LinkState>>,
  onBlocked: (isBlocked: boolean) => void,
): Promise<void> {
  const player = new SoundPlayer(() => undefined)
  // The host's chosen output is a device on another computer, so it is ignored here.
  watch(message, (now) => now?.sound && player.configure({ ...now.sound, device: null }), {
    immediate: true,
    flush: 'sync',
  })

  await untilAllowed(player, onBlocked)
  if (message.value && link.value === 'open') player.follow(message.value.view, [{ kind: 'cut' }])
  watch(message, (now) => now && player.follow(now.view, now.cues), { flush: 'sync' })
  // Without the server, nothing would ever end the music.
  watch(link, (state) => state !== 'open' && player.stopAll())
}
