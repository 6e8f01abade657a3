import { targetCustomer } from '#services/api/credentials';
import { including, rowsAfter } from '@parapet/domain/triage/walk';
import type { Alert, Desk, Done } from './desk';

/** After the last key, the rows stand still for this long. */
const PAUSE_MS = 2500;
const UNDOS_KEPT = 100;

const customerNow = () => targetCustomer('/ui/ext/v1/alert-changes');

/** What the parts that change alerts share, beside the desk's own state. */
class DeskWork {
  /** The user is still at the queue, where a failure can be shown. */
  isAttended = true;
  /** For each alert, the change that is being saved. The next waits for its version. */
  readonly saving = new Map<string, Promise<unknown>>();
  readonly #ownVersions = new Map<string, number>();
  readonly #customer = customerNow();
  #runs = 0;

  constructor(readonly desk: Desk) {}

  /** Ids are a customer's own, so what was meant for one must not be sent to the next. */
  get isAtSameCustomer() {
    return this.#customer === customerNow();
  }

  /** An alert as the user saw it. Their own changes since are no conflict. */
  seen({ id, version, matchCount }: Alert) {
    return { id, version: Math.max(version, this.#ownVersions.get(id) ?? 0), matchCount };
  }

  learn(id: string, alert: Alert | undefined) {
    this.desk.setState(({ known }) => ({ known: { ...known, [id]: alert } }));
  }

  learnOwn(alert: Alert) {
    this.#ownVersions.set(alert.id, alert.version);
    this.learn(alert.id, alert);
  }

  setReason(id: string, reason: string | undefined) {
    this.desk.setState(({ reasons }) => ({ reasons: { ...reasons, [id]: reason } }));
  }

  /** Keeps the rows ahead as they are, until this has ended and a pause has followed. */
  holdRows(work: Promise<unknown>) {
    this.#runs += 1;
    this.desk.setState({ isRunning: true });
    const release = () => this.desk.setState({ isRunning: --this.#runs > 0 });
    void Promise.allSettled([work]).then(() => setTimeout(release, PAUSE_MS));
  }

  /** Previews an alert that may have left the list, in front of the current one. */
  returnTo(alert: Alert) {
    this.desk.setState(({ rows, current }) => ({
      rows: including(rows, alert, current ? [current, ...rowsAfter(rows, current.id)] : []),
      current: alert,
    }));
  }

  report(done: Done) {
    this.desk.setState((state) => ({ done: [...state.done, done].slice(-UNDOS_KEPT) }));
  }

  withdraw(done: Done) {
    this.desk.setState((state) => ({ done: state.done.filter((each) => each !== done) }));
  }
}

const works = new WeakMap<Desk, DeskWork>();

export function workAt(desk: Desk) {
  const work = works.get(desk) ?? new DeskWork(desk);
  works.set(desk, work);
  return work;
}
