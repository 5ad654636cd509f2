import { createPinia } from 'pinia'
import { createApp } from 'vue'
import { loadFonts } from '../common/theme/fonts'
import ConsoleApp from './ConsoleApp.vue'
import './console.css'
import { listenToKeys } from './input/keys'
import { useConsole } from './store'
import { buzzerKeyFilter } from './web/browser-keys'
import { inBrowser, markDevice } from './web/device'
import { startInBrowser } from './web/start'
import './web/touch.css'

const fonts = loadFonts()
markDevice()
const takeBuzzerKey = inBrowser ? buzzerKeyFilter(startInBrowser()) : undefined
const app = createApp(ConsoleApp).use(createPinia())
await useConsole().connect()
listenToKeys(takeBuzzerKey)
await fonts
app.mount('#app')
