import { clipboard, drawerLink, openTab, row } from './support/drawer';
import { expect, test } from './support/test';

const heading = (drawer, name) => drawer.getByRole('heading', { name, level: 2, exact: true });

async function pivot(drawer, name, kind) {
  const related = drawer.getByRole('list', { name: 'Related' }).getByRole('listitem');
  await related
    .filter({ hasText: new RegExp(`${kind}$`) })
    .getByRole('link', { name, exact: true })
    .click();
  await expect(heading(drawer, name)).toBeVisible();
}

test(
  'the phishing incident, from the email to the domain controller, on one trail',
  { tag: '@main' },
  async ({ page, world, drawer }) => {
    await world.open(drawerLink(await world.object('email', 'Overdue invoice')));
    await pivot(drawer, 'invoice-8841.docm', 'File');
    await pivot(drawer, 'powershell.exe', 'Process');
    await openTab(drawer, 'Capability');
    await expect(drawer.getByRole('link', { name: /^T1059\.001/ })).toHaveAttribute(
      'href',
      'https://attack.mitre.org/versions/v15/techniques/T1059/001/',
    );
    await pivot(drawer, 'cdn-sync.example', 'Domain');
    await pivot(drawer, '203.0.113.48', 'IP address');
    await pivot(drawer, 'fin-lt-0412', 'Host');
    await pivot(drawer, 'm.okafor', 'User account');
    await pivot(drawer, 'diag64.exe', 'Process');
    await pivot(drawer, 'srv-dc01', 'Host');

    const trail = drawer.getByRole('navigation', { name: 'Trail' });
    await page.reload();
    await expect(trail.getByRole('listitem')).toHaveCount(9);
    await page.goBack();
    await expect(heading(drawer, 'diag64.exe')).toBeVisible();
    await trail.getByRole('link', { name: 'powershell.exe' }).click();
    await expect(drawer.getByRole('tab', { name: 'Capability' })).toHaveAttribute(
      'aria-selected',
      'true',
    );
    await drawer.getByRole('button', { name: 'Back one step' }).click();
    await expect(heading(drawer, 'invoice-8841.docm')).toBeVisible();

    await drawer.getByRole('button', { name: 'Copy link' }).click();
    const link = new URL(await clipboard(page));
    await world.advance(2 * 86_400_000 - 3_600_000);
    await page.goto(link.href);
    await expect(trail.getByRole('listitem')).toHaveText(['Overdue invoice', 'invoice-8841.docm']);
    await expect
      .poll(async () => (await world.calls('listAlerts')).at(-1).url)
      .toContain(`from=${link.searchParams.get('from')}&to=${link.searchParams.get('to')}`);
  },
);

test('the cloud incident, from the sign-in to the implant', async ({ world, drawer }) => {
  await world.open(drawerLink(await world.object('user', 'd.varga')));
  await pivot(drawer, 'iphone-dvarga', 'Mobile device');
  await expect(drawer.getByRole('link', { name: /inventory/ })).toHaveAttribute(
    'href',
    /\?did=[\w-]+&odd=1&ti=0&dn=iphone-dvarga$/,
  );
  await pivot(drawer, 'https://corp-sso.example/login?next=%2Fconsole', 'URL');
  await pivot(drawer, 'corp-sso.example', 'Domain');
  await pivot(drawer, '198.51.100.23', 'IP address');
  await pivot(drawer, 'checkout-deployer', 'Cloud asset');
  await pivot(drawer, 'shop-production', 'Cloud asset');
  await pivot(drawer, 'checkout-api', 'Container');
  await pivot(drawer, 'bash', 'Process');
  await expect(row(drawer, 'Command line')).toContainText('serviceaccount/token');
  await pivot(drawer, 'kworkerd', 'File');
  await expect(drawer.getByRole('link', { name: /^Shell started in production/ })).toBeVisible();
});

test('the insider incident, from the employee to the storage site', async ({
  page,
  world,
  drawer,
}) => {
  await world.open(drawerLink(await world.object('user', 'r.novak')));
  await pivot(drawer, 'hr-lt-0233', 'Host');
  await pivot(drawer, 'rclone.exe', 'Process');
  await pivot(drawer, 'Files uploaded by r.novak', 'Object group');

  const files = drawer.getByRole('list', { name: /^Sensitive files/ });
  await files.getByRole('link', { name: 'payroll-q4.xlsx' }).press('Enter');
  await expect(heading(drawer, 'payroll-q4.xlsx')).toBeVisible();
  // The link is gone, and the keyboard goes on from the new object.
  await page.keyboard.press('Tab');
  await expect(drawer.getByRole('button', { name: 'Add to a case' })).toBeFocused();
  await page.keyboard.press('Tab');
  await expect(drawer.getByRole('tab', { name: 'Basic info' })).toBeFocused();

  await openTab(drawer, 'Sensitive data');
  await drawer.getByText('Original file names').click();
  await expect(drawer.getByRole('list', { name: 'Original file names' })).toContainText(
    'payroll-master.xlsx',
  );
  await pivot(drawer, 'https://dropvault.example/u/rnovak/upload', 'URL');
  await pivot(drawer, 'dropvault.example', 'Domain');
});

test('a link in an email opens the drawer, and can be copied plain or defanged, or searched', async ({
  page,
  world,
  drawer,
}) => {
  const url = 'https://pay.example/invoice/8841?ref=overdue';
  await world.open(drawerLink(await world.object('email', 'Overdue invoice')));
  const links = drawer.getByRole('list', { name: 'Links' });
  await links.getByRole('link', { name: url }).hover();
  await links.getByRole('button', { name: `Copy ${url}` }).click();
  expect(await clipboard(page)).toBe(url);
  await links.getByRole('button', { name: `Copy defanged ${url}` }).click();
  expect(await clipboard(page)).toBe('hxxps://pay[.]example/invoice/8841?ref=overdue');

  await links.getByRole('link', { name: url }).click();
  await expect(heading(drawer, url)).toBeVisible();
  await row(drawer, 'Domain').hover();
  await row(drawer, 'Domain').getByRole('button', { name: 'Search for pay.example' }).click();
  await expect(
    page.getByRole('main').getByRole('link', { name: 'pay.example', exact: true }),
  ).toBeVisible();
});

test('the drawer resizes, shows raw JSON, and gives the focus back', async ({
  page,
  world,
  drawer,
}) => {
  await world.open('/app/global-search?keyword=srv-dc01&kind=host');
  const opener = page.getByRole('main').getByRole('link', { name: 'srv-dc01' });
  await opener.focus();
  await expect.poll(async () => (await world.calls('getHost')).length).toBe(1);
  await opener.press('Enter');
  await expect(drawer).toHaveCSS('width', '450px');
  await drawer.getByRole('button', { name: 'Raw JSON' }).click();
  await expect(drawer).toContainText('"riskScore": 79');
  await openTab(drawer, 'Basic info');
  await expect(drawer).toContainText('"hostname": "srv-dc01"');

  await drawer.getByRole('separator', { name: 'Resize the drawer' }).press('ArrowLeft');
  await expect(drawer).not.toHaveCSS('width', '450px');
  const { width } = await drawer.boundingBox();
  await page.keyboard.press('Escape');
  await expect(drawer).toBeHidden();
  await expect(opener).toBeFocused();

  await page.reload();
  await opener.click();
  await expect(drawer).toHaveCSS('width', `${width}px`);
});

test('a slow or crashing object leaves the next one, and the page, alone', async ({
  page,
  world,
  drawer,
  expectedErrors,
}) => {
  expectedErrors.push(/TypeError/);
  const [slow, next] = [
    await world.object('file', 'invoice-8841.docm'),
    await world.object('file', 'diag64.exe'),
  ];
  await world.addRule({ operation: 'getFile', when: { body: { sha1: slow.id } }, fault: 'hang' });
  await world.open(drawerLink(slow, {}, '/app/search') + '&keyword=diag64');
  await expect(drawer.getByRole('status', { name: 'Loading' })).toBeVisible();
  await world.advance(30_000);
  await expect(drawer.getByRole('alert')).toContainText('did not answer within 30 seconds');
  await drawer.getByRole('button', { name: 'Retry' }).click();

  const results = page.getByRole('main').getByRole('row');
  await results
    .filter({ has: page.getByRole('cell', { name: 'File', exact: true }) })
    .getByRole('link')
    .click();
  await expect(row(drawer, 'SHA-1')).toHaveText(next.id);

  await world.addRule({
    operation: 'getArtifactAnalysis',
    offContract: true,
    body: { status: 'done', processes: [{ pid: 1, tagging: [null] }] },
  });
  await results
    .filter({ has: page.getByRole('cell', { name: 'Process', exact: true }) })
    .getByRole('link')
    .first()
    .click();
  await openTab(drawer, 'Capability');
  await expect(drawer.getByRole('alert')).toContainText('This part could not be shown');
  await openTab(drawer, 'Basic info');
  await expect(row(drawer, 'PID')).toHaveText('1');
});

test('a bad link says what is wrong', async ({ page, world, drawer }) => {
  await world.open('/workbench?open=hots:1');
  await expect(drawer).toContainText('"hots" is not a kind of object');
  await page.goto('/workbench?open=process:42');
  await expect(drawer).toContainText('"42" is not a whole id');

  const logged = page.waitForEvent('console', (message) => message.text().includes('1-13'));
  await page.goto('/workbench?open=14:a');
  await logged;
  await expect(page.getByText('the range is limited to 1-13')).toBeVisible();
  await expect(page).toHaveURL('/workbench');
});
