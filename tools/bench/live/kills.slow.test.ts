import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { killUnderLoad } from './kills';
import { Lots } from './lots';
import { PROBE_RULE } from './probes';

test('kills under load lose and double no event, watched line, note or verdict', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'parapet-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [rule, workspace, watched] = ['rule.yml', 'workspace', 'app.log'].map((name) =>
    join(folder, name),
  );
  writeFileSync(rule, PROBE_RULE);
  const trial = { workspace, watched, flags: ['--rules', rule], kills: 3 };
  const { saved, faults } = await killUnderLoad(new Lots(20_000), trial);
  expect(Math.min(...Object.values(saved))).toBeGreaterThan(0);
  expect(Object.entries(faults).filter(([, count]) => count !== 0)).toEqual([]);
}, 300_000);
