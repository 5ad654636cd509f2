import '@fontsource-variable/inter'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import ConsoleApp from './ConsoleApp.vue'
import './console.css'
import { useConsole } from './store'

const app = createApp(ConsoleApp).use(createPinia())
await useConsole().connect()
app.mount('#app')
