import { html } from '@parapet/platform-server/pages/html';
import type { FastifyInstance } from 'fastify';
import { signedInPerson, worldOfBrowser } from '../world/browser';
import type { Worlds } from '../world/worlds';
import { sendPage } from './page';

const PAGES: Record<string, [title: string, standsFor: string]> = {
  help: ['Online help', "the vendor's manual"],
  status: ['Service status', "the vendor's status page"],
  automation: ['Automation center', "the vendor's API guides"],
  vendor: ['Vendor site', "the vendor's web site"],
  'email-protection': ['Email protection', 'the email protection console'],
  migration: ['New console', 'the console that the company is moving to'],
  roles: ['Role management', 'the role-management console'],
};

const REPORT = 'date,high,medium,low\nMonday,3,14,22\nTuesday,1,9,27\nWednesday,4,11,19\n';

/** Where the console's outside links end, so that following one contacts no other host. */
export async function outsidePages(app: FastifyInstance, { worlds }: { worlds: Worlds }) {
  for (const [name, [title, standsFor]] of Object.entries(PAGES)) {
    app.get(`/ui/outside/${name}`, (request, reply) => {
      const world = worldOfBrowser(request, worlds);
      const { account } = signedInPerson(request, world) ?? world.people.first;
      const { displayName, companyName } = account;
      return sendPage(
        reply,
        title,
        html`<p>On a real platform, ${displayName} of ${companyName} would now see ${standsFor}.</p>
          <p><a href="/" target="_top">Back to the console</a></p>`,
      );
    });
  }

  app.get('/ui/outside/alert-summary.csv', (_request, reply) =>
    reply.type('text/csv; charset=utf-8').header('content-disposition', 'attachment').send(REPORT),
  );
}
