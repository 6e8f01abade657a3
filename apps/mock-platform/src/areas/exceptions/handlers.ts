import { writeFilter } from '@parapet/detection/exceptions/write-filter';
import {
  describeException,
  exceptionNote,
  exceptionPage,
  filterDownload,
} from '@parapet/platform-server/exceptions/describe';
import {
  findException,
  findOwnException,
  readInput,
  readSigma,
} from '@parapet/platform-server/exceptions/read-input';
import { requireVersion } from '@parapet/platform-server/versions';
import { v5 as nameBasedUuid } from 'uuid';
import type { Tenant } from '../../world/tenant';
import { addNote } from '../alerts/triage';
import { eventsOf } from '../events/records';
import type { HandlerGroup } from '../types';
import { draftException } from './draft';
import { hiddenBy, runningRules } from './matches';
import { previewException } from './preview';
import { changeExceptions, exceptionsOf } from './state';

function describe(tenant: Tenant, id: string, rules = runningRules(tenant)) {
  const { catalog, world } = tenant;
  const exception = findException(exceptionsOf(tenant).saved, id);
  const hidden = hiddenBy(tenant, [exception]);
  const lastHidden = hidden[0] && catalog.view.millis(hidden[0].ago);
  const now = world.clock.now();
  return describeException(exception, { rules, now, hidden: hidden.length, lastHidden });
}

export function describeExceptions(tenant: Tenant) {
  const rules = runningRules(tenant);
  return exceptionsOf(tenant).saved.map(({ id }) => describe(tenant, id, rules));
}

export const exceptionHandlers = {
  listExceptions: ({ query, tenant }) => exceptionPage(describeExceptions(tenant), query),

  getException: ({ path, tenant }) => describe(tenant, path.id),

  listHiddenMatches({ path, query: { offset = 0, limit = 50 }, tenant }) {
    const { catalog } = tenant;
    const hidden = hiddenBy(tenant, [findException(exceptionsOf(tenant).saved, path.id)]);
    const items = hidden.slice(offset, offset + limit).map((m) => eventsOf(catalog).lineOf(m));
    return { items, total: hidden.length };
  },

  getExceptionDraft: ({ path, tenant }) =>
    draftException(tenant, tenant.catalog.alerts.get(path.id)),

  previewException: ({ body, tenant }) => previewException(tenant, body),

  exportExceptions: ({ tenant }) => filterDownload(exceptionsOf(tenant).saved),

  addException({ body, tenant }) {
    const state = exceptionsOf(tenant);
    // The same in every run, as all of a world is.
    const id = nameBasedUuid(`${tenant.seed} ${++state.made} ${body.title}`, nameBasedUuid.URL);
    const exception = readInput(body, { id, author: tenant.person.account.displayName });
    if (body.alertId !== undefined) addNote(tenant, body.alertId, exceptionNote(exception));
    changeExceptions(tenant, [exception]);
    return describe(tenant, id);
  },

  saveException({ path, body, tenant }) {
    const earlier = findOwnException(exceptionsOf(tenant).saved, path.id);
    requireVersion(body.version, writeFilter(earlier), 'The exception');
    changeExceptions(tenant, [readInput(body, earlier)]);
    return describe(tenant, path.id);
  },

  removeException: ({ path, tenant }) =>
    changeExceptions(tenant, [], [findOwnException(exceptionsOf(tenant).saved, path.id)]),

  importExceptions: ({ body, tenant }) => changeExceptions(tenant, readSigma(body.sigma)),
} satisfies HandlerGroup;
