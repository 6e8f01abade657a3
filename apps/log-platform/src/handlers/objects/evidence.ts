import { eventLines } from '../../events/event-lines';
import { eventPage } from '../../objects/event-page';
import { evidenceOf } from '../../objects/evidence/evidence';
import { relationsOf } from '../../objects/relations';
import { logsOf } from '../../objects/subject';
import type { HandlerGroup } from '../types';
import { found, openOr404 } from './found';

export const evidenceHandlers = {
  async getObjectSummary({ body, workspace }) {
    const logs = await logsOf(workspace);
    return relationsOf(logs, await openOr404(logs, body));
  },

  getObjectEvidence: async ({ body, workspace }) =>
    found(await evidenceOf(await logsOf(workspace), body), body.kind, body.id),

  async listObjectEvents({ body, query, workspace }) {
    const { named, mentioned = named } = await openOr404(await logsOf(workspace), body);
    const { events, total } = await eventPage(workspace.db, mentioned, query);
    return { items: await eventLines(workspace, events), total };
  },
} satisfies HandlerGroup;
