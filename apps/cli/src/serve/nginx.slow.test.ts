import { expect, onTestFinished, test } from 'vitest';
import { runNginx } from '../../test/nginx';
import { behavesAsFront, behind } from '../../test/front';

async function startNginx(upstream) {
  const nginx = await runNginx(upstream);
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
