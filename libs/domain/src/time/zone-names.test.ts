import { expect, test } from 'vitest';
import { currentZoneName, zoneNames } from './zone-names';

test("zones are listed once, under today's names", () => {
  const names = zoneNames();
  expect(names).toEqual(expect.arrayContaining(['Asia/Kolkata', 'Europe/Kyiv', 'Asia/Yangon']));
  expect(names).not.toContain('Asia/Calcutta');
  expect(new Set(names).size).toBe(names.length);
});

test('a new name means the same zone as the old one', () => {
  const resolved = (timeZone) =>
    new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
  for (const zone of Intl.supportedValuesOf('timeZone')) {
    if (currentZoneName(zone) !== zone) expect(resolved(currentZoneName(zone))).toBe(zone);
  }
});
