import { existsSync, readdirSync } from 'node:fs';
import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import i18next from 'eslint-plugin-i18next';
import jsxA11y from 'eslint-plugin-jsx-a11y';
import reactHooks from 'eslint-plugin-react-hooks';
import tseslint from 'typescript-eslint';

const tests = ['**/*.test.{ts,tsx}', '**/test/**', '**/e2e/**'];
const widgetLibraries = ['primereact', 'primereact/*', 'echarts', 'echarts/*'];

const shipped = [
  'api-contract',
  'platform-server',
  'logs',
  'detection',
  'log-platform',
  'mock-platform',
];
const pure = ['libs/{domain,detection}/src/**'];

const mayImport = (scope, allowed, bannedExternalImports = widgetLibraries) => ({
  sourceTag: `scope:${scope}`,
  onlyDependOnLibsWithTags: allowed.map((name) => `scope:${name}`),
  bannedExternalImports,
});

const forbidImports = (files, regex, message) => ({
  files,
  ignores: tests,
  rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
});

// The mock's folders from the top floor down. Each imports only those of lower floors.
const mockFloors = [['api', 'control', 'pages'], ['areas'], ['world'], ['data']];
const mockFloorRules = mockFloors.flatMap((floor, level) =>
  floor.map((folder) => {
    const barred = mockFloors
      .slice(0, level + 1)
      .flat()
      .filter((other) => other !== folder);
    return forbidImports(
      [`apps/mock-platform/src/${folder}/**`],
      `^(\\.\\./)+((${barred.join('|')})/|(app|index|shipped-scenarios)$)`,
      'Imports run downwards: api, control and pages; areas; world; data.',
    );
  }),
);

const featuresFolder = new URL('apps/console/src/features', import.meta.url);
const features = existsSync(featuresFolder) ? readdirSync(featuresFolder) : [];

export default tseslint.config(
  { ignores: ['**/dist/', '**/generated/', '.nx/', '.cache/'] },
  js.configs.recommended,
  tseslint.configs.strict,
  {
    plugins: { '@nx': nx },
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      'no-restricted-syntax': [
        'error',
        {
          selector: 'MemberExpression[object.name="URL"][property.name="canParse"]',
          message:
            'Use URL.parse: on Node 20, optimised calls of canParse refuse letters such as ü.',
        },
      ],
      // The compiler knows the globals of each project.
      'no-undef': 'off',
      '@typescript-eslint/no-unused-vars': [
        'error',
        { ignoreRestSiblings: true, argsIgnorePattern: '^_$' },
      ],
      '@nx/enforce-module-boundaries': [
        'error',
        {
          // The console's own folders, which the rules further down govern, the command's test helpers, and the version.
          allow: ['^#', '/cli/test/[\\w-]+$', '/package\\.json$'],
          checkDynamicDependenciesExceptions: ['@parapet/.*'],
          depConstraints: [
            mayImport('api-contract', []),
            mayImport('domain', ['api-contract'], [...widgetLibraries, 'react', 'react-dom']),
            mayImport('ui', [], []),
            mayImport('logs', []),
            mayImport('detection', ['logs']),
            mayImport('platform-server', ['api-contract', 'detection']),
            mayImport('log-platform', ['api-contract', 'platform-server', 'logs', 'detection']),
            mayImport('console', ['api-contract', 'domain', 'detection', 'ui']),
            // No domain rules here: a wrong rule must not agree with itself.
            mayImport('mock-platform', ['api-contract', 'platform-server', 'detection', 'ui']),
            mayImport('cli', shipped),
            mayImport('tools', [...shipped, 'cli']),
          ],
        },
      ],
    },
  },
  {
    files: ['**/*.tsx', 'apps/console/src/**/*.ts', 'libs/ui/src/**/*.ts'],
    extends: [reactHooks.configs.flat.recommended, jsxA11y.flatConfigs.recommended],
  },
  {
    files: ['apps/console/src/**/*.tsx'],
    ignores: tests,
    plugins: { i18next },
    rules: {
      'i18next/no-literal-string': [
        'error',
        {
          mode: 'jsx-only',
          'jsx-attributes': { include: ['aria-label', 'alt', 'title', 'label', 'placeholder'] },
        },
      ],
    },
  },
  {
    files: pure,
    ignores: tests,
    rules: {
      'no-restricted-globals': ['error', 'fetch', 'process', 'setTimeout', 'setInterval', 'Buffer'],
      'no-restricted-properties': [
        'error',
        { object: 'Date', property: 'now', message: 'Take the time as an argument.' },
      ],
    },
  },
  forbidImports(pure, '^node:', 'A pure library does no I/O.'),
  forbidImports(
    ['apps/cli/src/{serve,verify}/**', 'apps/cli/src/commands/{serve,verify}.ts'],
    '^@parapet/(mock|log)-platform',
    'This command works with any platform, so it imports neither of ours.',
  ),
  mockFloorRules,
  features.map((feature) =>
    forbidImports(
      [`apps/console/src/features/${feature}/**`],
      `^(#app/|#shell/|#features/|(\\.\\./)+(${features.filter((name) => name !== feature).join('|') || 'features'})/)`,
      'A feature imports only itself, the services, the routes and the libraries.',
    ),
  ),
  forbidImports(
    ['apps/console/src/shell/**'],
    '^#(app|features)/',
    'The shell offers slots; the app fills them.',
  ),
  forbidImports(
    ['apps/console/src/{services,routes}/**'],
    '^#(app|shell|features)/',
    'Imports run one way: app, shell and features, services, routes.',
  ),
  {
    files: ['apps/console/src/**'],
    ignores: [...tests, 'apps/console/src/services/navigation/navigate.tsx'],
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        {
          name: 'react-router',
          importNames: ['Link', 'NavLink', 'Navigate', 'useNavigate'],
          message: 'Use #services/navigation/navigate, which keeps the target customer.',
        },
      ],
    },
  },
  { files: tests, rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
);
