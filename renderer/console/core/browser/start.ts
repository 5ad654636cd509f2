import { createApp, h } from 'vue'
import { keepAwake } from '../../../common/keep-awake'
import { WebBridge } from './bridge'
import { askBeforeLeaving } from './leaving'
import LinkNotice from './LinkNotice.vue'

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
