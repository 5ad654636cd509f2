import { DOLLARS, formatMoney } from '@shared/money'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import { loadFonts } from '../common/theme/fonts'
import ConsoleApp from './ConsoleApp.vue'
import './console.css'
import { buzzerKeyFilter } from './core/browser/browser-keys'
import { startInBrowser } from './core/browser/start'
import { inBrowser, markDevice } from './core/device'
import { firstPaint } from './core/first-paint'
import { listenToKeys } from './core/keys'
import { useConsole } from './core/store'
import './touch.css'

// Only the pictures of the board use the other family.
const fonts = loadFonts('Inter')
void firstPaint.then(() => loadFonts())
markDevice()
const takeBuzzerKey = inBrowser ? buzzerKeyFilter(startInBrowser()) : undefined
const app = createApp(ConsoleApp).use(createPinia())
const connected = useConsole().connect()
// The first number that a page formats is slow, so it is done while the page has to wait anyway.
formatMoney(0, DOLLARS)
await connected
listenToKeys(takeBuzzerKey)
await fonts
app.mount('#app')
