import type { Company } from '@parapet/platform-server/incidents/census';
import { countBy } from '../hunt/count-by';
import { scopeOf, whileHunting } from '../hunt/scope';
import { readTenures } from '../objects/hosts/tenures';
import { plainAddress } from '../objects/indicators/spellings';
import { grouped, type Logs } from '../objects/subject';
import type { Workspace } from '../workspace/workspace';

/** Says which host had an address at a time. */
export async function readHolders(logs: Logs) {
  const byAddress = grouped(await readTenures(logs), ({ address }) => address);
  return (address: string, at: number) => {
    const tenures = byAddress.get(address) ?? [];
    // Before its first claim, an address is taken for its first holder's.
    return (tenures.find(({ firstSeen }) => firstSeen <= at) ?? tenures.at(-1))?.host;
  };
}

export async function countingIn(workspace: Workspace, logs: Logs): Promise<Company> {
  const holderOf = await readHolders(logs);
  return {
    countBy: (q, by) =>
      whileHunting(workspace, undefined, async (sql) => {
        const paging = { by, limit: Number.MAX_SAFE_INTEGER };
        return (await countBy(sql, await scopeOf(sql, { q }), paging)).items;
      }),
    machineOf(name, at) {
      const address = plainAddress(name);
      return logs.hosts.idOf(name) ?? (address ? (holderOf(address, at) ?? address) : name);
    },
  };
}
