import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const built = (file) => readFileSync(`dist/${file}`, 'utf8');

test.each([
  ['console', 'a library', '## react-dom '],
  ['console', 'the font', 'SIL OPEN FONT LICENSE'],
  ['console', 'a NOTICE file', 'This product includes software developed at'],
  ['console', 'the parts of d3 in ECharts', 'Mike Bostock'],
  ['panel', 'the font', 'SIL OPEN FONT LICENSE'],
  ['lib', 'the server', '## fastify '],
  ['lib', 'the client', '## openapi-fetch '],
])('the notices of %s cover %s', (part, _, text) => {
  expect(built(`${part}/licenses.md`)).toContain(text);
});

test("Swagger UI's notices are those of the release that is bundled", () => {
  const script = readdirSync('dist/panel/assets').find((name) => /^swagger.*\.js$/.test(name));
  const bundle = built(`panel/assets/${script}`);
  const [, version] = /PACKAGE_VERSION:"(.+?)"/.exec(bundle);
  const [, notices] = /For license information please see (\S+)/.exec(bundle);
  expect(built('panel/swagger-ui-license.txt')).toContain(`Swagger UI ${version} `);
  expect(built(`panel/assets/${notices}`)).toContain('Copyright');
});
