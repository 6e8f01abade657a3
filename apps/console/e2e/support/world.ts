import { createClient } from 'parapet-console/client';
import { connectMock } from 'parapet-console/mock';
import { withBrowser, type BrowserWorld } from 'parapet-console/playwright';

/** Friday 25 December 2026, 13:32 UTC. A world's time stands still here until a test moves it. */
export const START = Date.UTC(2026, 11, 25, 13, 32);

/** The package's world, with what only these journeys need. */
export type World = ReturnType<typeof journeyWorld>;

export function journeyWorld(kit: BrowserWorld, page, consoleUrl = kit.url) {
  const world = {
    ...kit,
    addRule: (rule) => world.rule(rule),
    calls: (operation?: Parameters<BrowserWorld['journal']>[0]) => world.journal(operation),

    /** Calls an address of the mock as another client of the same user. */
    async call(method, url, body?) {
      const client = createClient({ baseUrl: world.url, token: world.token });
      return (await client.request(method, url, { body })).data;
    },

    /** Goes on in a new world, from a scenario's name or an inline scenario. */
    async create(scenario, now = START) {
      const next = await connectMock(kit.url).world({ scenario, now });
      Object.assign(world, withBrowser(next, page, consoleUrl));
    },
  };
  return world;
}

/** A world in a mock that the journey has started itself. */
export async function worldIn(mockUrl, page, scenario) {
  const world = await connectMock(mockUrl).world({ scenario, now: START });
  return journeyWorld(withBrowser(world, page), page);
}
