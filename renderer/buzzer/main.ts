import { createApp } from 'vue'
import { keepAwake } from '../common/keep-awake'
import '../common/theme/fonts'
import '../common/theme/themes.css'
import BuzzerApp from './BuzzerApp.vue'
import { claimDeviceKey } from './device-key'
import './page.css'

keepAwake()
void claimDeviceKey().then((device) => createApp(BuzzerApp, { device }).mount('#app'))
