import type { Podium } from '@shared/board-view'
import type { Look } from '@shared/look'
import type { Message } from '@shared/messages'
import { isSameName } from '@shared/names'
import type { ButtonState, PhoneView } from '@shared/network'
import { areOnStage, type BuzzerPost } from '@shared/teams'
import type { Place } from '@shared/vocabulary'
import type { AppLink } from './app-link'
import type { Phones, Standing } from './phones'
import { isWholeTeam, type Player } from './players'

type Seated = Standing & { state: 'seated' }
type Buzzers = AppLink['buzzers']

/** Before a show, a buzzer check knows people only by name. */
export function placeOf({ name, player }: Seated, { check }: Buzzers): Place | null {
  if (player) return player.place
  const isTheirs = (post: BuzzerPost): boolean =>
    [post.name, post.stage?.team, ...(post.members ?? [])].some((each) => each && isSameName(each, name))
  return check?.find(isTheirs)?.place ?? null
}

const speakerAt = ({ name, team }: Podium): string => team?.player ?? name
const isUp = ({ podium, member }: Player): boolean => podium.status === 'turn' && (!member || member.role === 'up')

/** With no stage a team has one buzzer, so its buzz is everyone's. */
const hasBuzzed = ({ podium, member }: Player): boolean =>
  podium.status === 'buzzed' && (!member || member.role === 'buzzed' || !areOnStage([podium]))

/** Teams come first, except on the stage, where each member has a buzzer of their own. */
function choicesAmong(players: Player[]): Player[] {
  const teams = players.filter((each) => isWholeTeam(each) && !areOnStage([each.podium]))
  return [...teams, ...players.filter((each) => !isWholeTeam(each))]
}

function buttonOf(seated: Seated, players: Player[], buzzers: Buzzers): [ButtonState, ...Message] {
  const { player } = seated
  const place = placeOf(seated, buzzers)
  const checked = buzzers.check?.find((post) => post.place === place)
  if (checked) return ['check', checked.presses > 0 ? 'phone.line.works' : 'phone.line.test']
  if (!player) return ['idle', 'phone.line.no-show']
  if (place === null) return ['benched', 'phone.line.benched']

  const effect = buzzers.pressWould(place)
  if (effect) return effect === 'spin' ? ['spin', 'phone.line.spin'] : ['armed', 'phone.line.armed']
  if (hasBuzzed(player)) return ['won', 'phone.line.won']
  if (player.podium.status === 'locked-out') return ['locked-out', 'phone.line.locked-out']
  const first = players.find(hasBuzzed)
  if (first) return ['beaten', 'phone.line.beaten', { name: speakerAt(first.podium) }]
  if (isUp(player)) return ['turn', 'phone.line.turn']
  if (player.podium.status === 'winner') return ['idle', 'phone.line.winner']
  const up = players.find(isUp)
  return up ? ['idle', 'phone.line.up', { name: up.name }] : ['idle', 'phone.line.watch']
}

/** Made from the podiums alone, so it cannot hold a letter of the puzzle. */
export function phoneViewOf(standing: Standing, look: Look, phones: Phones, app: AppLink): PhoneView {
  const t = app.translator()
  const teamOf = ({ member, podium }: Player): string | null => (member ? podium.name : null)
  if (standing.state === 'asking') return { look, players: [], you: standing }
  if (standing.state === 'choosing') {
    const taken = new Set(phones.holders.map(({ standing }) => standing.player))
    const players = choicesAmong(phones.players).map((each) => {
      const { id, name, podium } = each
      return { id, name, team: teamOf(each), colour: podium.place, taken: taken.has(each) && !isWholeTeam(each) }
    })
    return { look, players, you: { state: 'choosing', note: standing.note && t(...standing.note) } }
  }
  const { name, player } = standing
  const [button, ...line] = buttonOf(standing, phones.players, app.buzzers)
  const seat = player && {
    colour: player.podium.place,
    team: teamOf(player),
    total: player.podium.total,
    roundMoney: player.podium.roundMoney,
  }
  return { look, players: [], you: { state: 'seated', name, button, line: t(...line), seat } }
}
