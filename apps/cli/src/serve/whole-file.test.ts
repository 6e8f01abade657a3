import { mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { openWholeFile } from './whole-file';

test('after any appends and overwrites, the file holds exactly what was written', () => {
  const folder = mkdtempSync(join(tmpdir(), 'parapet-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const step = fc.oneof(fc.string({ unit: 'grapheme' }), fc.nat());
  fc.assert(
    fc.property(fc.array(step, { minLength: 30, maxLength: 60 }), (steps) => {
      const path = join(folder, 'file');
      const file = openWholeFile(path, '[', ']');
      const parts = [];
      for (const each of steps) {
        const part = typeof each === 'number' && parts[each % parts.length];
        if (typeof each === 'string')
          parts.push({ text: each, mark: 'a', end: file.append(`${each}a`) });
        else if (part) file.overwrite(part.end - 1, (part.mark = 'b'));
        expect(readFileSync(path, 'utf8')).toBe(`[${parts.map((p) => p.text + p.mark).join('')}]`);
      }
      if (process.platform !== 'win32') expect(statSync(path).mode & 0o777).toBe(0o600);
    }),
    { seed: 1, numRuns: 5 },
  );
});
