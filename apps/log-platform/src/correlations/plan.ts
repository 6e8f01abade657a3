import { createHash } from 'node:crypto';
import { planCorrelations, type PlannedCorrelation } from '@parapet/detection/correlation/feeds';
import { version } from '../../../../package.json';
import { logicOf, storedRules } from '../rule-set/choose-rules';
import type { Sql } from '../workspace/sql';
import type { Workspace } from '../workspace/workspace';

/** `logic` changes with all that decides what it reads from a match, and what it makes of that. */
export type StoredCorrelation = PlannedCorrelation & { logic: string };

async function readPlan(sql: Sql): Promise<StoredCorrelation[]> {
  const correlations = await storedRules(sql, `contains(rule, '"correlation":{')`);
  const ids = correlations.flatMap(
    ({ correlation }) => correlation?.steps.map(({ id }) => id) ?? [],
  );
  const parts = await storedRules(sql, 'id IN (SELECT unnest($ids))', { ids });
  const logics = new Map<string, string>();
  return planCorrelations([...correlations, ...parts]).map((planned) => {
    const ofParts = planned.parts.map(({ id, logSource }) => logics.get(id) ?? logSource);
    const text = JSON.stringify([version, logicOf(planned.rule), ofParts]);
    const logic = createHash('sha256').update(text).digest('base64url');
    logics.set(planned.rule.id, logic);
    return { ...planned, logic };
  });
}

const known = new WeakMap<Workspace, { rules: string; plan: StoredCorrelation[] }>();

/** The workspace's correlations, each after those that it reads. Quick while no rule changes. */
export async function correlationsOf(workspace: Workspace, sql: Sql = workspace.db) {
  const { rules } = await sql.one<{ rules: string }>(
    'SELECT concat(bit_xor(hash(id, digest))) AS rules FROM rules',
  );
  const before = known.get(workspace);
  const plan = before?.rules === rules ? before.plan : await readPlan(sql);
  known.set(workspace, { rules, plan });
  return plan;
}
