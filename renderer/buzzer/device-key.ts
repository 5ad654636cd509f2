import { newDeviceKey } from '../common/link'
import { read, write } from './storage'

const KEY = 'wheelhouse-device'
/** Stores the id of the visible tab, if any. Only that tab is asked, since hidden tabs may keep the same key. */
const IN_VIEW = 'wheelhouse-device-in-view'
/** How long to wait for the visible tab, which may have crashed. If it answers later, it keeps its key. */
const ANSWER_MS = 3000

type TabMessage = { tab: string; isInView?: boolean }

function reloadWithNewKey(): void {
  write('sessionStorage', KEY, newDeviceKey())
  location.reload()
}

function isInView(tab: string, tabs: BroadcastChannel): Promise<boolean> {
  return new Promise((resolve) => {
    let hasGivenUp = false
    const timeout = setTimeout(() => {
      hasGivenUp = true
      resolve(false)
    }, ANSWER_MS)

    tabs.addEventListener('message', function hear({ data }: MessageEvent<TabMessage>) {
      if (data.tab !== tab || data.isInView === undefined) return
      tabs.removeEventListener('message', hear)
      clearTimeout(timeout)
      if (hasGivenUp && data.isInView) reloadWithNewKey()
      else resolve(data.isInView)
    })
    tabs.postMessage({ tab } satisfies TabMessage)
  })
}

async function keyOfEarlierTab(tabs: BroadcastChannel): Promise<string | null> {
  const [key, tab] = [read('localStorage', KEY), read('localStorage', IN_VIEW)]
  return tab && (await isInView(tab, tabs)) ? null : key
}

function keepKey(key: string, tabs: BroadcastChannel): void {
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
  tabs.onmessage = ({ data }: MessageEvent<TabMessage>) => {
    if (data.tab === tab && data.isInView === undefined) tabs.postMessage({ tab, isInView: !document.hidden })
  }
}

/**
 * The key that the server knows this phone by. A reload keeps it, and so does a new tab from a second scan. A second
 * window that is visible at the same time counts as another phone.
 */
export async function claimDeviceKey(): Promise<string> {
  const tabs = new BroadcastChannel(KEY)
  const key = read('sessionStorage', KEY) ?? (await keyOfEarlierTab(tabs)) ?? newDeviceKey()
  keepKey(key, tabs)
  return key
}
