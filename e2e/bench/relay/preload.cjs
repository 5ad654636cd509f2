const { ipcRenderer } = require('electron')

ipcRenderer.on('key', (_event, key) => {
  const output = document.querySelector('output')
  output.textContent = output.dataset.key = key
})
