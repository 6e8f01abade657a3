import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { busyDesk } from '../support/kills';

const KILLS = 16;

test(
  'a kill at any point of an import changes nothing in the end',
  { timeout: 1_200_000 },
  async () => {
    const at = busyDesk(55_000);
    const started = performance.now();
    const clean = await at.finish('clean');
    const length = performance.now() - started;

    let killed = 0;
    for (let index = 0; index < KILLS; index += 1) {
      // The moments sweep the whole run, from making the workspace to closing it; twice in a row.
      for (const share of [index / KILLS, ((index * 7) % KILLS) / KILLS]) {
        killed += Number(await at.kill(`killed-${index}`, () => setTimeout(length * share)));
      }
      expect(await at.finish(`killed-${index}`), `after kill ${index}`).toEqual(clean);
    }
    expect(killed).toBeGreaterThan(KILLS / 2);
  },
);
