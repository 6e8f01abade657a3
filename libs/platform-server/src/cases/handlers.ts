import type { IncomingHttpHeaders } from 'node:http';
import type { ExtensionOperations } from '@parapet/api-contract';
import type { Handler } from '../api/handlers';
import { addAlerts, applyEdit, openCase, removeAlerts, removeCase } from './apply';
import { describeCase, listCases, summariseCase } from './describe';
import { addNote, changeDetails, conclude } from './details';
import { caseGraph } from './graph';
import { addObject, changeObject, removeObject } from './objects';
import {
  addEntry,
  changeEntry,
  changePin,
  pinEvent,
  removeEntry,
  removePin,
} from './pins-and-entries';
import type { Edit } from './rules';
import type { CaseDesk, CaseStore } from './store';
import { addTask, changeTask, removeTask } from './tasks';
import { caseTimeline } from './timeline';

export interface CaseCall {
  path: unknown;
  body: unknown;
  headers: IncomingHttpHeaders;
}

/** The operations on cases, over whichever store a platform has. */
export function caseHandlersOver<Context>(deskOf: (call: CaseCall & Context) => CaseDesk) {
  type Call = CaseCall & Context;
  type OnCase = Call & { path: { id: string } };

  const announce = (call: Call, subtype: string, id: string) =>
    deskOf(call).announce({ app: 'cases', type: 'case', subtype, data: { id } });

  const describe = (call: Call, id: string) =>
    deskOf(call).read((store) => describeCase(store, id));

  async function write<Result>(
    call: OnCase,
    kind: string,
    work: (store: CaseStore) => Promise<Result>,
  ) {
    const result = await deskOf(call).write(kind, work);
    announce(call, 'updated', call.path.id);
    return result;
  }

  async function edit(call: OnCase, change: Edit) {
    await write(call, 'edit', (store) => applyEdit(store, call.path.id, change));
    return describe(call, call.path.id);
  }

  return {
    listCases: (call) => deskOf(call).read((store) => listCases(store, call.query)),
    getCase: (call) => describe(call, call.path.id),
    getCaseGraph: (call) => deskOf(call).read((store) => caseGraph(store, call.path.id)),
    listCaseTimeline: (call) =>
      deskOf(call).read((store) => caseTimeline(store, call.path.id, call.query)),

    listCaseAlerts: (call) =>
      deskOf(call).read(async (store) => {
        const { offset = 0, limit = 50 } = call.query;
        const { id, alertCount } = await summariseCase(store, call.path.id);
        return { items: await store.alerts(id, { offset, limit }), total: alertCount };
      }),

    listCaseHistory: (call) =>
      deskOf(call).read(async (store) => {
        const { offset = 0, limit = 50 } = call.query;
        const { id } = await summariseCase(store, call.path.id);
        return store.history(id, { offset, limit });
      }),

    async createCase(call) {
      const id = await deskOf(call).write('open', (store) => openCase(store, call.body));
      announce(call, 'created', id);
      return describe(call, id);
    },

    async removeCase(call) {
      await deskOf(call).write('remove', (store) => removeCase(store, call.path.id));
      announce(call, 'removed', call.path.id);
    },

    addCaseAlerts: (call) =>
      write(call, 'add alerts', (store) => addAlerts(store, call.path.id, call.body.alertIds)),
    removeCaseAlerts: (call) =>
      write(call, 'remove alerts', (store) =>
        removeAlerts(store, call.path.id, call.body.alertIds),
      ),

    updateCase: (call) => edit(call, changeDetails(call.body)),
    saveCaseConclusion: (call) => edit(call, conclude(call.body)),
    addCaseNote: (call) => edit(call, addNote(call.body)),
    addCaseTask: (call) => edit(call, addTask(call.body)),
    updateCaseTask: (call) => edit(call, changeTask(call.path.itemId, call.body)),
    removeCaseTask: (call) => edit(call, removeTask(call.path.itemId)),
    addCaseObject: (call) => edit(call, addObject(call.body)),
    updateCaseObject: (call) => edit(call, changeObject(call.path.itemId, call.body)),
    removeCaseObject: (call) => edit(call, removeObject(call.path.itemId)),
    pinCaseEvent: (call) => edit(call, pinEvent(call.body)),
    updateCasePin: (call) => edit(call, changePin(call.path.itemId, call.body)),
    removeCasePin: (call) => edit(call, removePin(call.path.itemId)),
    addCaseEntry: (call) => edit(call, addEntry(call.body)),
    updateCaseEntry: (call) => edit(call, changeEntry(call.path.itemId, call.body)),
    removeCaseEntry: (call) => edit(call, removeEntry(call.path.itemId)),
  } satisfies { [Id in ExtensionOperations['cases']]?: Handler<Id, Context> };
}
