import { expect, test } from 'vitest';
import { readModuleMessage } from './bridge';

test.each([
  { type: 'ready' },
  { type: 'open', kind: 'ip', id: '192.0.2.1' },
  { type: 'navigate', to: '/workbench?status=new' },
  { type: 'subscribe', filters: [{ app: 'workbench' }] },
])('accepts %o', (message) => {
  expect(readModuleMessage(message)).toEqual(message);
});

test("an object's context arrives as text, and only under the names that links know", () => {
  const context = { port: 443, protocol: 'tcp', account: 'ana', colour: 'red' };
  expect(readModuleMessage({ type: 'open', kind: 'ip', id: '192.0.2.1', context }).context).toEqual(
    { port: '443', protocol: 'tcp', account: 'ana' },
  );
});

test.each([
  [{ type: 'open', kind: 'ip', id: '192.0.2.1', context: { port: {} } }, /^context\.port:/],
  ['ready', /^message:/],
  [{ type: 'reboot' }, /^type:/],
  [{ type: 'open', kind: 'printer', id: '1' }, /^kind:/],
  [{ type: 'open', kind: 'ip', id: '' }, /^id:/],
  [{ type: 'navigate', to: 'https://other.example/' }, /^to:/],
  [{ type: 'navigate', to: '//other.example/' }, /^to:/],
  [{ type: 'navigate', to: '/\t/other.example/' }, /^to:/],
])('names the fault in %o', (message, fault) => {
  expect(readModuleMessage(message)).toMatch(fault);
});
