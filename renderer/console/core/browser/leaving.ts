import type { WebBridge } from './bridge'

/** A page cannot block Ctrl+W, so the browser is asked to confirm closing during a show. */
export function askBeforeLeaving(bridge: WebBridge): void {
  addEventListener('beforeunload', (event) => {
    const show = bridge.view?.show
    if (!show || show.isOver || bridge.link.state.value !== 'open') return
    event.preventDefault()
    // Chrome before 119 asks only if this is set.
    event.returnValue = true
  })
}
