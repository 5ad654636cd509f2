import { expect, test } from 'vitest'
import { requireFlagsPassedOn } from './flags'
import { preflight } from './preflight'

const run = (line) => preflight(line.split(' '), '.')

test('flags are read with a space or an equals sign, among switches meant for Electron', async () => {
  const args = [
    '--no-sandbox',
    '--players',
    ' Ann , Bo Diddley',
    '--preset=TV',
    '--inspect=0',
    '--seed',
    '0',
    '--disable-gpu',
  ]
  expect((await preflight(args, '.')).launch).toMatchObject({
    players: ['Ann', 'Bo Diddley'],
    preset: 'TV',
    seed: 0,
    dataDir: null,
  })
})

test.each([
  [{ npm_config_sealed: 'true' }, '--sealed'],
  [{ npm_config_data_dir: 'true' }, '--data-dir'],
  [{ npm_config_long: 'true', npm_config_all: 'true' }, '--lan'],
])('when PowerShell drops the dashes and npm passes on %j, the start stops and says so', (env, flag) => {
  expect(() => requireFlagsPassedOn({ ...env, npm_lifecycle_event: 'start' })).toThrow(`npm kept ${flag} for itself`)
  expect(() => requireFlagsPassedOn({ ...env, npm_lifecycle_event: 'npx' })).not.toThrow()
})

test.each([
  ['Ann,Bo/Cy/Di', [['Ann', 'Bo'], ['Cy'], ['Di']]],
  ['3', [[], [], []]],
])('--teams %s makes three tables', async (teams, members) => {
  expect((await run(`--teams ${teams}`)).launch).toMatchObject({ players: ['Table 1', 'Table 2', 'Table 3'], members })
})

test('--teams gives the members of the two usual teams', async () => {
  expect((await run('--teams Ann,Bo/Cy')).launch).toMatchObject({
    players: ['Uroda', 'Turpis'],
    members: [['Ann', 'Bo'], ['Cy']],
  })
})

test.each([
  ['--seed 1', undefined],
  ['--port 0', { reach: 'local', port: 0 }],
  ['--lan', { reach: 'lan' }],
  ['--lan --port 8080', { reach: 'lan', port: 8080 }],
])('%s asks for the server as %j', async (line, network) => {
  expect((await run(line)).launch.network).toEqual(network)
})

test.each([
  ['--colour', 'Unknown flag --colour. See --help.'],
  ['-x', 'Unknown flag -x. See --help.'],
  ['Ann', 'Unexpected "Ann". See --help.'],
  ['--seed', '--seed needs a value. See --help.'],
  ['--pack --seed 1', '--pack needs a value. See --help.'],
  ['--data-dir=', '--data-dir needs a value. See --help.'],
  ['--seed 1.5', '--seed takes a whole number, not "1.5".'],
  ['--seed abc', '--seed takes a whole number, not "abc".'],
  ['--preset hard', '--preset: there is no preset called "hard". Choose from classic, simple, tv, whole-room.'],
  ['--players Ann', '--players: A show needs at least 2 contestants. Write it as --players Ann,Bo,Cy.'],
  [
    '--players a,b,c,d,e,f,g,h,i,j,k,l,m',
    '--players: A show has at most 12 contestants. Write it as --players Ann,Bo,Cy.',
  ],
  ['--players Ann,,Cy', '--players: A name cannot be empty. Write it as --players Ann,Bo,Cy.'],
  [`--players Ann,${'o'.repeat(25)}`, '--players: A name has at most 24 characters. Write it as --players Ann,Bo,Cy.'],
  ['--players Ann,ann', '--players names ann twice.'],
  ['--teams Ann,Bo', '--teams: A team show needs at least 2 teams. Write it as --teams Ann,Bo/Cy,Di.'],
  ['--teams 13', '--teams: A show has at most 12 teams. Write it as --teams Ann,Bo/Cy,Di.'],
  ['--teams Ann/', '--teams: A name cannot be empty. Write it as --teams Ann,Bo/Cy,Di.'],
  ['--teams Ann/Bo,bo', '--teams: Two members of Turpis are called bo. Add an initial to one of them.'],
  ['--teams Ann/Bo --players Cy,Di', 'Give --players or --teams, not both.'],
  ['--pack data', 'Cannot use the pack data: it is a folder.'],
  [
    '--pack data/prizes.json',
    'Cannot use the pack data/prizes.json: it holds wheels or prizes; import it in the show builder.',
  ],
  ['--port 70000', '--port takes a number from 0 to 65535, not "70000".'],
  ['--port http', '--port takes a number from 0 to 65535, not "http".'],
  ['a.wheelhouse b.wheelhouse', 'Unexpected "b.wheelhouse". See --help.'],
  ['--sealed', '--sealed needs a --pack to seal.'],
  ['--data-dir package.json', 'Cannot use the data folder package.json: a file stands where a folder should be.'],
])('%s', async (line, message) => {
  expect(await run(line)).toEqual({ exitCode: 1, text: `wheelhouse: ${message}` })
})
