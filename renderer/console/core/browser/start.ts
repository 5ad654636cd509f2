import { createApp, h } from 'vue'
import { keepAwake } from '../../../common/keep-awake'
import { WebBridge } from './bridge'
import LinkNotice from './LinkNotice.vue'

/** A page cannot block Ctrl+W, so the browser is asked to confirm closing during a show. */
function askBeforeLeaving(bridge: WebBridge): void {
  addEventListener('beforeunload', (event) => {
    const show = bridge.view?.show
    if (!show || show.isOver || bridge.link.state.value !== 'open') return
    event.preventDefault()
    // Chrome before 119 asks only if this is set.
    event.returnValue = true
  })
}

/** Sets up in a browser what Electron would provide. */
export function startInBrowser(): WebBridge {
  const bridge = new WebBridge()
  window.desk = bridge
  askBeforeLeaving(bridge)
  keepAwake()
  // A separate Vue app, since the console cannot be drawn before its first view.
  const notice = () => h(LinkNotice, { state: bridge.link.state.value, hasView: bridge.view !== null })
  createApp(notice).mount(document.body.appendChild(document.createElement('div')))
  return bridge
}
