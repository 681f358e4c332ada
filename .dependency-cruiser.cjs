// The layers of docs/architecture.md, as `npm run lint` checks them.
const TESTS = '\\.test\\.tsx?$|/test/|/testing/';

/** Which of our folders each package may import, beside itself. */
const LAYERS = {
  'packages/filter-engine': [],
  'packages/core': ['packages/filter-engine'],
  'packages/bot': ['packages/core'],
  'packages/web': ['packages/core', 'packages/filter-engine', 'benchmarks/results.json'],
  'packages/sandbox': [],
  cli: ['packages/core', 'packages/bot', 'packages/web', 'packages/sandbox'],
};

/** @type {import('dependency-cruiser').IConfiguration} */
module.exports = {
  forbidden: [
    { name: 'no-circles', from: {}, to: { circular: true } },
    ...Object.entries(LAYERS).map(([folder, allowed]) => ({
      name: `layer-of-${folder}`,
      from: { path: `^${folder}/(src|app|server|page)/`, pathNot: `${TESTS}|\\.config\\.ts$` },
      to: {
        path: '^(packages|cli|tests|benchmarks|scripts|data)/',
        pathNot: `^(${[folder, ...allowed].join('|')})`,
      },
    })),
    {
      name: 'engine-has-no-dependencies',
      from: { path: '^packages/filter-engine/src/', pathNot: TESTS },
      to: { path: 'node_modules/' },
    },
    {
      name: 'shared-runs-in-a-browser',
      from: { path: '^packages/core/src/shared/', pathNot: TESTS },
      to: { path: '^(packages/core/src/(?!shared/)|[\\w/:]+$)' },
    },
    {
      name: 'no-test-code-in-the-product',
      from: { path: '^(packages|cli)/', pathNot: TESTS },
      to: { path: TESTS, pathNot: 'node_modules/' },
    },
  ].map((rule) => ({ ...rule, severity: 'error' })),
  options: {
    doNotFollow: { path: '(^|/)(node_modules|dist|build)/' },
    tsPreCompilationDeps: true,
    skipAnalysisNotInRules: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
};
