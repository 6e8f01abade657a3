import { eventLines } from '../../events/event-lines';
import { eventPage } from '../../objects/event-page';
import { eventsOfPart, evidenceOf } from '../../objects/evidence/evidence';
import { findObject } from '../../objects/open-object';
import { relationsOf } from '../../objects/relations';
import { logsOf } from '../../objects/logs-of';
import type { Subject } from '../../objects/subject';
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
    const { kind, id, part } = body;
    const logs = await logsOf(workspace);
    async function everyEvent() {
      const object: Subject | undefined = await findObject(logs, body);
      return object?.mentioned ?? object?.named;
    }
    const condition = await (part ? eventsOfPart(logs, body, part) : everyEvent());
    const page = condition && (await eventPage(workspace.db, condition, query));
    const { events, total } = found(part || page?.total ? page : undefined, kind, id);
    return { items: await eventLines(workspace, events), total };
  },
} satisfies HandlerGroup;
