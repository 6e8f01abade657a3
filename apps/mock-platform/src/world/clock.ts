import TinyQueue from 'tinyqueue';

const LONGEST_TIMER_MS = 2 ** 31 - 1;

interface Task {
  dueAt: number;
  /** Tasks that are due together run in the order that they were given in. */
  order: number;
  run: () => void;
}

const noTasks = () => new TinyQueue<Task>([], (a, b) => a.dueAt - b.dueAt || a.order - b.order);

/** A task that fails must not stop the others, nor, from a timer, end the process. */
function runSafely({ run }: Task) {
  try {
    run();
  } catch (error) {
    console.error(error);
  }
}

/** A world's time: the machine's plus every move, or, given a start, standing still between moves. */
export class Clock {
  #moved = 0;
  #tasks = noTasks();
  #given = 0;
  #timer?: NodeJS.Timeout;

  constructor(private readonly frozenAt?: number) {}

  get frozen() {
    return this.frozenAt !== undefined;
  }

  now() {
    return (this.frozenAt ?? Date.now()) + this.#moved;
  }

  at(dueAt: number, run: () => void) {
    const task = { dueAt, order: this.#given++, run };
    this.#tasks.push(task);
    if (this.#tasks.peek() === task) this.#wakeForNextTask();
  }

  after(delayMs: number, run: () => void) {
    this.at(this.now() + delayMs, run);
  }

  /** Runs what falls due in order, each task seeing the time that it was due at. */
  advance(ms: number) {
    const movedAtEnd = this.#moved + ms;
    const end = this.now() + ms;
    for (let task = this.#tasks.peek(); task && task.dueAt <= end; task = this.#tasks.peek()) {
      this.#tasks.pop();
      this.#moved += Math.max(0, task.dueAt - this.now());
      runSafely(task);
    }
    this.#moved = movedAtEnd;
    this.#wakeForNextTask();
  }

  reset() {
    this.#moved = 0;
    this.#tasks = noTasks();
    clearTimeout(this.#timer);
  }

  #wakeForNextTask() {
    clearTimeout(this.#timer);
    const next = this.#tasks.peek();
    if (!next) return;
    const wait = next.dueAt - this.now();
    if (this.frozen && wait > 0) return;
    this.#timer = setTimeout(() => this.advance(0), Math.max(0, Math.min(wait, LONGEST_TIMER_MS)));
    this.#timer.unref();
  }
}
