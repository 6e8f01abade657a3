import { expect, test } from 'vitest';
import { redact } from './redact';

const exchange = (body, url = '/ui/x') => ({
  url: new URL(url, 'https://platform.example'),
  request: {
    headers: {
      cookie: 'lang=en; session=cookie-value-1',
      'x-session-token': 'token-value-2',
      authorization: 'Bearer bearer-value-3',
      'x-own-key': 'unknown-value-4',
      'x-trace-id': 'trace-1',
    },
  },
  response: { headers: { 'set-cookie': ['session=cookie-value-5; HttpOnly'] }, body },
});

test('only harmless headers stay, and a query loses its credentials', () => {
  const { request, response, url } = redact(exchange('', '/ui/x?access_token=abc&lang=en'));
  expect([request.headers, response.headers]).toEqual([{ 'x-trace-id': 'trace-1' }, {}]);
  expect(url.href).toBe('https://platform.example/ui/x?access_token=REDACTED&lang=en');
});

test.each([
  ['{"data":[{"refreshToken":"a"}]}', '{"data":[{"refreshToken":"REDACTED"}]}'],
  ['{"password":null,"apiKey":{"view":1}}', '{"password":null,"apiKey":{"view":1}}'],
  ['{"note":"token-value-2 cookie-value-1 en"}', '{"note":"REDACTED REDACTED en"}'],
  ['["bearer-value-3","cookie-value-5"]', '["REDACTED","REDACTED"]'],
  ['{"env":[{"name":"DB","value":"x"}]}', '{"env":[{"name":"DB","value":"REDACTED"}]}'],
  [
    '"https://f.example/?X-Amz-Signature=ab&v=1"',
    '"https://f.example/?X-Amz-Signature=REDACTED&v=1"',
  ],
  ['"postgres://app:pw@db.example/a"', '"postgres://app:REDACTED@db.example/a"'],
  ['{"counts":1,"token": "cut-of', '{"counts":1,"token": "REDACTED'],
])('%s is recorded as %s', (body, expected) => {
  expect(redact(exchange(body)).response.body).toBe(expected);
});
