import { expect, onTestFinished, test } from 'vitest';
import { runNginx } from '../../test/nginx';
import { behavesAsFront, behind } from '../../test/front';
import { secureOwnPlatform } from '../../test/tls';

async function startNginx(upstream, edit?) {
  const nginx = await runNginx(upstream, edit);
  onTestFinished(nginx.stop);
  return nginx;
}

behavesAsFront(startNginx);

test('its log is JSON, without queries', async () => {
  const { front } = await behind(startNginx);
  await fetch(`${front.url}/saml/ssoLogin?ticket=one-time-ticket`);
  await expect.poll(front.log).not.toBe('');
  expect(JSON.parse(front.log())).toMatchObject({ path: '/saml/ssoLogin', status: 200 });
  expect(front.log()).not.toContain('one-time-ticket');
});

test('set up for HTTPS as documented, it trusts a chain with two intermediates', async () => {
  const { url, root } = await secureOwnPlatform('platform.example', (_, answer) =>
    answer.writeHead(302, { location: 'https://platform.example/next' }).end(),
  );
  const documented = `proxy_ssl_verify on; proxy_ssl_trusted_certificate ${root};
    proxy_ssl_server_name on; proxy_ssl_name platform.example;
    proxy_redirect https://platform.example/ $parapet_root;`;
  const front = await startNginx(url, (site) =>
    site
      .replaceAll('proxy_pass http:', 'proxy_pass https:')
      .replace('gzip_static on;', (line) => documented + line),
  );
  const { status, headers } = await fetch(`${front.url}/saml/ssoLogin`, { redirect: 'manual' });
  expect([status, headers.get('location')]).toEqual([302, `${front.url}/next`]);
});
