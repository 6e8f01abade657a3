import type { Command } from 'commander';
import { existingPaths } from './options';

export interface StoreFlags {
  store?: string;
  storeUser?: string;
  storeCa?: string;
  storePasswordFile?: string;
}

export const withStoreOptions = (command: Command) =>
  command
    .option('--store <url>', 'keep events in OpenSearch; several nodes with commas between')
    .option('--store-user <name>', 'its user; the password comes from PARAPET_STORE_PASSWORD')
    .option('--store-password-file <file>', 'or from this file')
    .option('--store-ca <file>', 'the certificate of the authority that signed its own');

const absolute = (path?: string) => (path === undefined ? undefined : existingPaths([path])[0]);

export const storeChoice = (flags: StoreFlags) => ({
  url: flags.store,
  user: flags.storeUser,
  caFile: absolute(flags.storeCa),
  passwordFile: absolute(flags.storePasswordFile),
});
