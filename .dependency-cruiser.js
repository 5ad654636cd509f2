/** In each list, a folder imports only from those before it. Folders joined by `|` do not import each other. */
const ORDERS = {
  main: ['common|engine', 'storage', 'content', 'settings', 'show', 'games|room', 'network', 'app', 'cli', 'desktop'],
  'main/engine': ['grid|puzzle', 'teams', 'core', 'wedges|games', 'segments', 'show|plan', 'views', 'computer'],
  'main/engine/segments': ['[^/]+'],
  'main/content': ['assets|packs', 'catalog', 'import', 'editing', 'export'],
  'main/content/import': ['readers', 'mapping'],
  renderer: ['common', 'board', 'buzzer|console|identify'],
  'renderer/board': [
    'state',
    'parts',
    'podiums',
    'teams',
    'scenes',
    'room',
    'puzzle',
    'moments',
    'solo',
    'word-drop',
    'stage',
    'web',
  ],
  'renderer/console': ['core', 'ui', 'features'],
  'renderer/console/features': [
    'import|network|room|seats|word-drop|builder',
    'home|library|solo|live|shell',
    'settings|one-screen',
    'setup',
  ],
}

const TESTS = ['\\.test\\.ts$', '/testing/']
const NODE = { dependencyTypes: ['core'] }

function forbid(name, from, to, except = []) {
  return { name, severity: 'error', from: { path: from, pathNot: [...TESTS, ...except] }, to }
}

/** A folder that is not listed, or a file beside the folders, comes last: no listed folder may import it. */
function rulesFor([root, order]) {
  return order.map((folders, index) =>
    forbid(`order-in-${root.replaceAll('/', '-')}`, `^${root}/(${folders})/`, {
      path: `^${root}/`,
      pathNot: `^${root}/(${['$1', ...order.slice(0, index)].join('|')})/`,
    }),
  )
}

export default {
  forbidden: [
    { name: 'no-circles', severity: 'error', from: {}, to: { circular: true } },
    // An import that cannot be followed would slip past every other rule.
    forbid('no-unresolved', '^(main|shared|renderer)/', { couldNotResolve: true }),
    ...Object.entries(ORDERS).flatMap(rulesFor),
    forbid('engine-is-pure', '^main/engine/', {
      pathNot: '^(main/engine|shared)/|node_modules/(immer|n2words|pure-rand)/',
    }),
    forbid('only-desktop-imports-electron', '^(main|shared|renderer)/', { path: '(^|node_modules/)electron($|/)' }, [
      '^main/desktop/',
    ]),
    forbid('pages-run-without-node', '^(shared|renderer)/', NODE),
    forbid('pages-hold-no-rules-or-puzzles', '^(shared|renderer)/', {
      path: '^(main|data)/',
      pathNot: '^data/languages/',
    }),
    forbid('only-pages-import-pages', '^(main|shared)/', { path: '^renderer/' }),
    forbid('board-knows-nothing-of-the-console', '^renderer/board/', { path: '^shared/(console|commands)' }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsConfig: { fileName: 'tsconfig.json' },
    // Counts imports of types too.
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default', 'types'],
    },
  },
}
