import { expect, test } from 'vitest';
import { usualColumns, usualCounts } from './usual-columns';

const row = (...names) => ({ common: Object.fromEntries(names.map((name) => [name, ['x']])) });
const launch = row('host.name', 'user.name', 'process.command_line', 'process.parent.name');
const lookup = row('source.ip', 'dns.question.name');

test('one kind of event gets its own columns, without those that it leaves empty', () => {
  expect(usualColumns([lookup])).toEqual(['source.ip', 'dns.question.name']);
});

test('mixed events get what they share', () => {
  expect(usualColumns([launch, lookup])).toEqual(['host.name', 'user.name', 'source.ip']);
});

test('launches are first counted by host and parent', () => {
  expect(usualCounts([launch, lookup])).toEqual(['host.name', 'process.parent.name']);
});
