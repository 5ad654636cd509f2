import { createPinia } from 'pinia'
import { createApp } from 'vue'
import { loadFonts } from '../common/theme/fonts'
import ConsoleApp from './ConsoleApp.vue'
import './console.css'
import { useConsole } from './store'
import { inBrowser, markDevice } from './web/device'
import { startInBrowser } from './web/start'
import './web/touch.css'

const fonts = loadFonts()
markDevice()
if (inBrowser) startInBrowser()
const app = createApp(ConsoleApp).use(createPinia())
await Promise.all([useConsole().connect(), fonts])
app.mount('#app')
