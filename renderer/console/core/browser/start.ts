import { createApp, h } from 'vue'
import { keepAwake } from '../../../common/keep-awake'
import { WebBridge } from './bridge'
import { askBeforeLeaving } from './leaving'
import LinkNotice from './LinkNotice.vue'

/** Gives a page in a browser what Electron gives its console. */
export function startInBrowser(): WebBridge {
  const bridge = new WebBridge()
  window.desk = bridge
  askBeforeLeaving(bridge)
  keepAwake()
  // An app of its own, since the console cannot be drawn before its first view.
  const notice = () => h(LinkNotice, { state: bridge.link.state.value, hasView: bridge.view !== null })
  createApp(notice).mount(document.body.appendChild(document.createElement('div')))
  return bridge
}
