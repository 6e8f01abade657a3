import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { InlineConfig } from 'vite';
import { workspaceAliases } from './aliases';
import { licencePlugins } from './licences';

/** An app's own Vite settings, joined with the workspace's import paths. */
export async function viteConfigOf(folder: string, extra: InlineConfig = {}) {
  const { mergeConfig } = await import('vite');
  const file = pathToFileURL(resolve(folder, 'vite.config.ts'));
  const { default: own } = (await import(file.href)) as { default: InlineConfig };
  const shared: InlineConfig = {
    configFile: false,
    logLevel: 'warn',
    resolve: { alias: workspaceAliases },
  };
  return mergeConfig(mergeConfig(shared, own), extra) as InlineConfig;
}

export async function buildFrontEnd(folder: string) {
  const { build } = await import('vite');
  await build(await viteConfigOf(folder, licencePlugins(folder)));
}
