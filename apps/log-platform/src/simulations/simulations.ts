import { randomUUID } from 'node:crypto';
import type { Schemas } from '@parapet/api-contract';
import { MOST_RUNS, noMarkerRule, tooManyRuns } from '@parapet/platform-server/simulations';
import { Mutex } from 'async-mutex';
import { audit } from '../workspace/audit';
import type { Database } from '../workspace/database';
import { alertedMarkers, canRaiseAlert, newMarker } from './markers';

type Run = Schemas['SimulationRun'];
type Row = Omit<Run, 'kind' | 'status'> & { marker: string };

/** It includes the time to go to another computer and run the command there. */
const DEADLINE_MS = 15 * 60_000;
/** A late marker is still looked for this long, and its computer's clock may be as far behind. */
const LATEST_MS = 24 * 3_600_000;

function describe(row: Row): Run {
  const { detectedAt, deadlineAt } = row;
  const isInTime = (detectedAt ?? Date.now()) <= deadlineAt;
  const status = !isInTime ? 'notDetected' : detectedAt === undefined ? 'submitted' : 'detected';
  return { ...row, kind: 'script', status };
}

/** Runs that test the real pipeline: each waits for its marker to come back in an alert. */
export class Simulations {
  readonly #turn = new Mutex();
  #isQueued = false;
  /** False once it is known that no run waits, so that other alerts cost nothing. */
  #mayWait = true;

  constructor(
    private readonly db: Database,
    private readonly announce: (run: Run) => void,
  ) {}

  start(actor: string) {
    return this.#turn.runExclusive(async () => {
      if (!(await canRaiseAlert(this.db))) throw noMarkerRule();
      const waiting = (await this.#latest()).filter(({ status }) => status === 'submitted');
      if (waiting.length >= MOST_RUNS) throw tooManyRuns();
      const submittedAt = Date.now();
      const deadlineAt = submittedAt + DEADLINE_MS;
      const row = { id: randomUUID(), marker: newMarker(), submittedAt, deadlineAt };
      await this.db.transaction(async (sql) => {
        await sql.run(
          `INSERT INTO simulation_runs (id, marker, submittedAt, deadlineAt)
           VALUES ($id, $marker, $submittedAt, $deadlineAt)`,
          row,
        );
        await audit(sql, { actor, action: 'Started a simulation', target: row.marker });
      });
      this.#mayWait = true;
      this.announce(describe(row));
      return describe(row);
    });
  }

  async list() {
    await this.#turn.runExclusive(() => this.#settle());
    return this.#latest();
  }

  /** Call it when alerts may have changed, so that the delay is known to the moment. */
  notice() {
    if (this.#isQueued || !this.#mayWait) return;
    this.#isQueued = true;
    const settling = this.#turn.runExclusive(() => {
      this.#isQueued = false;
      return this.#settle();
    });
    // The next look at the list settles too, and reports what is wrong.
    settling.catch(() => undefined);
  }

  close() {
    return this.#turn.runExclusive(() => void (this.#mayWait = false));
  }

  async #latest() {
    const sorted = `FROM simulation_runs ORDER BY submittedAt DESC, rowid DESC LIMIT ${MOST_RUNS}`;
    return (await this.db.all<Row>(sorted)).map(describe);
  }

  async #settle() {
    if (!this.#mayWait) return;
    const waiting = await this.db.all<Row>(
      'FROM simulation_runs WHERE detectedAt IS NULL AND submittedAt > $since ORDER BY submittedAt',
      { since: Date.now() - LATEST_MS },
    );
    const [oldest] = waiting;
    this.#mayWait = oldest !== undefined;
    if (!oldest) return;
    const alerted = await alertedMarkers(this.db, oldest.submittedAt - LATEST_MS);
    for (const run of waiting.filter(({ marker }) => alerted.has(marker))) {
      const row = { ...run, ...alerted.get(run.marker), detectedAt: Date.now() };
      await this.db.run(
        `UPDATE simulation_runs
         SET detectedAt = $detectedAt, loggedAt = $loggedAt, target = $target, alertId = $alertId
         WHERE id = $id`,
        row,
      );
      this.announce(describe(row));
    }
  }
}
