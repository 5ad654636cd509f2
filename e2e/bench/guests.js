import { GuestSocket } from '../support/guest-socket.js'

// A room of guests, each of whom locks in a new answer this often while there is a puzzle.
const GUESS_MS = 5000

const { link, count } = JSON.parse(process.argv[2])
const guests = []
const outcomes = {}

async function guess(guest) {
  if (guest.view.room.puzzle?.state !== 'open') return
  const outcome = await guest.send({ type: 'guess', text: 'A FAIR TRY AT THE ANSWER' })
  outcomes[outcome] = (outcomes[outcome] ?? 0) + 1
}

for (let number = 0; number < count; number++) {
  const guest = await GuestSocket.open(link, `guest-${number}`)
  await guest.send({ type: 'join-room', name: `Guest ${number}`, team: number % 3 })
  guests.push(guest)
  setTimeout(() => setInterval(guess, GUESS_MS, guest), ((number * 0.618) % 1) * GUESS_MS)
}
process.on('message', () => {
  const playing = guests.filter(({ socket, view }) => socket.readyState === socket.OPEN && view.guest)
  process.send({ playing: playing.length, outcomes })
})
process.on('disconnect', () => process.exit())
process.send('connected')
