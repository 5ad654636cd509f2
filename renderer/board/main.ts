const start = (): void => void import('./start')

// The app shows its board once the console is drawn, and the first frame comes then. To load sooner would slow the console.
if (window.board) requestAnimationFrame(start)
else start()
