import type { QueryParams } from '@parapet/api-contract';
import type { Handler } from '../api/handlers';
import type { CaseCall } from '../cases/handlers';
import type { CaseDesk } from '../cases/store';
import { acceptIncident, suggestIncidents, type Findings } from '../incidents/suggest';
import { caseReport } from './case-report';
import type { Evidence } from './evidence';
import { boundsOf, shiftSummary, type Handled } from './shift';

type Maybe<Value> = Value | Promise<Value>;
type Operation = 'listSuggestedIncidents' | 'acceptIncident' | 'getCaseReport' | 'getShiftSummary';

/** What a platform gives one request, besides its cases. */
export interface ReportDesk {
  cases: CaseDesk;
  findings(period: QueryParams<'listSuggestedIncidents'>): Promise<Findings>;
  holdsOn: Parameters<typeof acceptIncident>[1];
  evidence(): Maybe<Evidence>;
  /** Every open alert, and those closed between these times. */
  handled(bounds: ReturnType<typeof boundsOf>): Maybe<Handled[]>;
}

/** Suggested incidents, reports and shift summaries, over whichever store a platform has. */
export const reportHandlersOver = <Context>(deskOf: (call: CaseCall & Context) => ReportDesk) =>
  ({
    listSuggestedIncidents: async (call) =>
      suggestIncidents(await deskOf(call).findings(call.query), call.query),

    async acceptIncident(call) {
      const { cases, holdsOn } = deskOf(call);
      const outcome = await cases.write('accept', (store) =>
        acceptIncident(store, holdsOn, call.body),
      );
      const subtype = outcome.created ? 'created' : 'updated';
      cases.announce({ app: 'cases', type: 'case', subtype, data: { id: outcome.case.id } });
      return outcome;
    },

    async getCaseReport(call) {
      const desk = deskOf(call);
      const evidence = await desk.evidence();
      return desk.cases.read((store) => caseReport(store, evidence, call.path.id, call.query));
    },

    async getShiftSummary(call) {
      const desk = deskOf(call);
      const alerts = await desk.handled(boundsOf(call.query));
      return desk.cases.read((store) => shiftSummary(store, alerts, call.query));
    },
  }) satisfies { [Id in Operation]: Handler<Id, Context> };
