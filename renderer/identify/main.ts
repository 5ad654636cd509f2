document.body.textContent = location.hash.slice(1)
document.title = `Display ${location.hash.slice(1)}`
