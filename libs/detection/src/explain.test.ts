import { expect, test } from 'vitest';
import { eventOf, only, ruleOf } from '../test/rules';
import { matchedFields } from './explain';

const EVENT = eventOf({
  Channel: 'Security',
  EventID: '4688',
  NewProcessName: 'tool.exe',
  ParentProcessName: 'shell.exe',
  CommandLine: 'tool run',
});

test.each([
  [only('Image: tool.exe, CommandLine|contains: run'), ['NewProcessName', 'CommandLine']],
  [
    's: [{Image: tool.exe, CommandLine: x}, {ParentImage: sh*}], condition: s',
    ['ParentProcessName'],
  ],
  ['s: {Image: tool.exe}, f: {ParentImage: x}, condition: s and not f', ['NewProcessName']],
  ['f: {ParentImage: x}, condition: not f', ['ParentProcessName']],
  ['s: [tool], condition: s', ['NewProcessName', 'CommandLine']],
  [only('Image|fieldref|neq: ParentImage'), ['NewProcessName', 'ParentProcessName']],
  [only('Image: other.exe'), []],
])('%s', (detection, expected) => {
  expect(matchedFields(ruleOf(detection, 'category: process_creation'), EVENT)).toEqual(expected);
});
