import { expect, test } from 'vitest';
import { only, ruleOf } from '../../../test/rules';
import { Matcher } from '../../matcher';

const ZEEK = {
  product: 'zeek',
  fields: { _path: 'http', host: 'pay.example', uri: '/a.ps1?x=1', method: 'GET' },
};
const EVE = {
  product: 'suricata',
  fields: { event_type: 'http', 'http.hostname': 'pay.example', 'http.url': '/a.ps1?x=1' },
};
const firesOn = (source, item) =>
  [ZEEK, EVE].map((event) => new Matcher([ruleOf(only(item), source)]).match(event).length > 0);

test.each([
  ['product: zeek, service: http', 'method: GET', [true, false]],
  ['product: zeek, service: dns', 'method: GET', [false, false]],
  ['product: windows', 'method: GET', [false, false]],
  ['category: proxy', 'c-uri-extension: ps1', [true, true]],
  ['category: proxy', "c-uri|contains: 'pay.example/a'", [true, true]],
  ['category: proxy', "c-uri|startswith: '/a'", [true, true]],
  ['category: proxy', 'cs-cookie: null', [false, false]],
])('a rule for %s with %s', (source, item, fires) => expect(firesOn(source, item)).toEqual(fires));
