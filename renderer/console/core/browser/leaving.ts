import type { WebBridge } from './bridge'

/** Ctrl+W cannot be kept from a browser, so it asks before the desk closes in the middle of a show. */
export function askBeforeLeaving(bridge: WebBridge): void {
  addEventListener('beforeunload', (event) => {
    const show = bridge.view?.show
    if (!show || show.isOver || bridge.link.state.value !== 'open') return
    event.preventDefault()
    // Chrome before 119 asks only if this is set.
    event.returnValue = true
  })
}
