import '@fontsource-variable/inter'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import ConsoleApp from './ConsoleApp.vue'
import './console.css'
import { useConsole } from './store'
import { inBrowser, markDevice } from './web/device'
import { startInBrowser } from './web/start'
import './web/touch.css'

markDevice()
if (inBrowser) startInBrowser()
const app = createApp(ConsoleApp).use(createPinia())
await useConsole().connect()
app.mount('#app')
