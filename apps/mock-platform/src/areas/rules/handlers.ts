import { matchedFields } from '@parapet/detection/explain';
import { notFound } from '@parapet/platform-server/errors';
import { checkRule, describeTrial, huntAsRule } from '@parapet/platform-server/rules/answers';
import { addRule, removeRule, saveRule, switchRules } from '@parapet/platform-server/rules/changes';
import { ruleDetails } from '@parapet/platform-server/rules/details';
import { requireDraft } from '@parapet/platform-server/rules/draft';
import { explainRule } from '@parapet/platform-server/rules/explanation';
import { ruleMatrix } from '@parapet/platform-server/rules/matrix';
import { listRules } from '@parapet/platform-server/rules/summaries';
import type { Logged } from '../../data/events/record';
import { ruleOf } from '../../data/events/rules';
import { ruleFiles } from '../../data/rules/rule-files';
import type { Tenant } from '../../world/tenant';
import { eventsOf } from '../events/records';
import { logOf } from '../events/tenant-log';
import { knownFields } from '../hunt/events';
import { importsOf } from '../sources/imports';
import type { HandlerGroup } from '../types';
import { applyChange, bookOf, fileText } from './book';
import { eventFor, seenKinds, tryOnLog } from './events';
import { standingOf } from './standing';

const by = ({ person }: Tenant, editedAt: number) => ({
  editedBy: person.account.displayName,
  editedAt,
});

export const ruleHandlers = {
  listRules: ({ query, tenant }) => listRules(standingOf(tenant), query),

  getRuleMatrix: ({ tenant }) => ruleMatrix(standingOf(tenant)),

  getRule({ path, tenant }) {
    const entry = bookOf(tenant).get(path.id);
    return ruleDetails(standingOf(tenant), entry, fileText(entry));
  },

  addRule({ body, tenant, world }) {
    const change = addRule(bookOf(tenant), body.text, by(tenant, world.clock.now()));
    applyChange(tenant, change);
    return { id: change.id };
  },

  saveRule({ path: { id }, body, tenant, world }) {
    const book = bookOf(tenant);
    const edit = { ...body, id, fileText: fileText(book.get(id)) };
    applyChange(tenant, saveRule(book, edit, by(tenant, world.clock.now())));
  },

  removeRule: ({ path, query, tenant }) =>
    applyChange(tenant, removeRule(bookOf(tenant), path.id, query.version)),

  switchRules: ({ body, tenant }) => applyChange(tenant, switchRules(bookOf(tenant), body)),

  checkRule: ({ body, tenant }) => checkRule(bookOf(tenant), seenKinds(tenant.catalog), body),

  tryRule({ body, tenant }) {
    const { catalog } = tenant;
    const draft = requireDraft(bookOf(tenant), body.text, body.ruleId);
    const whole = tryOnLog(catalog, draft.book.withParts(draft.rule));
    const { answer, newest, nearest } = describeTrial(draft, seenKinds(catalog), whole);
    const lineOf = (event: Logged) => {
      const matched = matchedFields(draft.rule, eventFor(event.record, draft.rule));
      return eventsOf(catalog).lineOf({ ...event, matched });
    };
    const searched = { ...answer.searched, importing: importsOf(tenant).isRunning || undefined };
    return { ...answer, searched, items: newest.map(lineOf), nearest: nearest.map(lineOf) };
  },

  explainRule({ body, tenant }) {
    const { catalog } = tenant;
    const record = eventsOf(catalog).recordOf(body.eventId);
    if (!record) throw notFound('event', body.eventId);
    const book = bookOf(tenant);
    const raisedBy =
      body.alertId === undefined ? undefined : ruleOf(catalog.alerts.get(body.alertId));
    // The sample alerts stay as the files' rules raised them, whatever has become of those.
    const id = raisedBy?.id ?? (book.entries.has(body.ruleId ?? '') ? undefined : body.ruleId);
    const other = ruleFiles().rules.find((rule) => rule.id === id);
    return explainRule({ book, other, fileText, eventFor: (rule) => eventFor(record, rule) }, body);
  },

  getHuntAsRule: ({ query, tenant }) => huntAsRule(knownFields(logOf(tenant.catalog)), query.q),
} satisfies HandlerGroup;
