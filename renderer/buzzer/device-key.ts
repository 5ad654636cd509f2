import { newDeviceKey } from '../common/link'

const KEY = 'wheelhouse-device'
/** Names the tab that is in view, if any. Only it is asked, since hidden tabs can hold the same key. */
const IN_VIEW = 'wheelhouse-device-in-view'
/** A tab that crashed in view never answers. One that was only slow gets its key back when it does. */
const ANSWER_MS = 3000

type Shelf = 'sessionStorage' | 'localStorage'
type Word = { tab: string; isInView?: boolean }

function read(shelf: Shelf, name: string): string | null {
  try {
    return window[shelf].getItem(name)
  } catch {
    return null
  }
}

function write(shelf: Shelf, name: string, value: string): void {
  try {
    window[shelf].setItem(name, value)
  } catch {
    // With storage blocked, the seat lasts as long as the page.
  }
}

function startAfresh(): void {
  write('sessionStorage', KEY, newDeviceKey())
  location.reload()
}

function isInView(tab: string, tabs: BroadcastChannel): Promise<boolean> {
  return new Promise((resolve) => {
    let hasGivenUp = false
    const patience = setTimeout(() => {
      hasGivenUp = true
      resolve(false)
    }, ANSWER_MS)

    tabs.addEventListener('message', function hear({ data }: MessageEvent<Word>) {
      if (data.tab !== tab || data.isInView === undefined) return
      tabs.removeEventListener('message', hear)
      clearTimeout(patience)
      if (hasGivenUp && data.isInView) startAfresh()
      else resolve(data.isInView)
    })
    tabs.postMessage({ tab } satisfies Word)
  })
}

async function inherit(tabs: BroadcastChannel): Promise<string | null> {
  const [key, tab] = [read('localStorage', KEY), read('localStorage', IN_VIEW)]
  return tab && (await isInView(tab, tabs)) ? null : key
}

function hold(key: string, tabs: BroadcastChannel): void {
  const tab = newDeviceKey()
  const leave = () => read('localStorage', IN_VIEW) === tab && write('localStorage', IN_VIEW, '')
  const note = () => {
    if (document.hidden) return leave()
    write('localStorage', IN_VIEW, tab)
    write('localStorage', KEY, key)
  }

  write('sessionStorage', KEY, key)
  note()
  document.addEventListener('visibilitychange', note)
  addEventListener('pagehide', leave)
  tabs.onmessage = ({ data }: MessageEvent<Word>) => {
    if (data.tab === tab && data.isInView === undefined) tabs.postMessage({ tab, isInView: !document.hidden })
  }
}

/**
 * The key that the server knows this phone by. A reload keeps it, and so does the new tab that a second scan opens,
 * but a window beside one that is still in view is another phone.
 */
export async function claimDeviceKey(): Promise<string> {
  const tabs = new BroadcastChannel(KEY)
  const key = read('sessionStorage', KEY) ?? (await inherit(tabs)) ?? newDeviceKey()
  hold(key, tabs)
  return key
}
