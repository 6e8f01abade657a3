import { defineConfig } from 'vitest/config';
import { workspaceAliases } from './tools/build/aliases.ts';

// Nx forces colour on its tasks. With both set, each Node process that a test starts prints a warning.
if (process.env.NO_COLOR) delete process.env.FORCE_COLOR;

export default defineConfig({
  resolve: { alias: workspaceAliases },
  test: {
    // Generous, because speed is the benchmarks' business and CI machines are small.
    testTimeout: 60_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'node',
          include: ['{apps,libs,tools}/**/*.test.ts'],
          exclude: ['**/*.{slow,store}.test.ts'],
          // Each file would otherwise build the seed data and compile the contract again.
          isolate: false,
        },
      },
      {
        extends: true,
        test: { name: 'dom', include: ['{apps,libs}/**/*.test.tsx'], environment: 'jsdom' },
      },
      { extends: true, test: { name: 'slow', include: ['{apps,libs,tools}/**/*.slow.test.ts'] } },
      {
        extends: true,
        test: {
          // Run it alone: its set-up points every test of the run at OpenSearch.
          name: 'store',
          include: [
            'tools/opensearch/*.store.test.ts',
            'apps/log-platform/test/{hunt,objects,store}/*.test.ts',
            'apps/log-platform/test/*/{cases,ingest,own-rules,reports,retention.slow}.test.ts',
          ],
          exclude: ['**/cancel.test.ts'],
          globalSetup: 'tools/opensearch/global-setup.ts',
          testTimeout: 600_000,
          hookTimeout: 600_000,
        },
      },
    ],
  },
});
