import { finished } from 'node:stream';
import type { Operation } from '@parapet/api-contract/operations';
import type { Violation } from '@parapet/api-contract/validators';
import { Exchange, JSON_TYPE } from '@parapet/platform-server/api/exchange';
import { describeViolations, HttpError } from '@parapet/platform-server/errors';
import { header } from '@parapet/platform-server/request';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Rule } from '../data/scenarios/rule';
import type { JournalEntry, Journal } from '../world/journal';
import type { World } from '../world/world';

function logCall({ status, method, url, durationMs, ruleId, ...entry }: JournalEntry) {
  const notes = [
    ruleId,
    entry.pending && 'in flight',
    entry.unmatched && 'no such operation',
    ...entry.violations.map(({ message }) => message),
  ].filter(Boolean);
  const line = `${status || '---'} ${method} ${url.slice(0, 200)} ${Math.round(durationMs)} ms`;
  console.log([line, ...notes].join(' · '));
}

/** A call to one world, and its line in that world's journal. */
export class WorldExchange extends Exchange {
  readonly entry: JournalEntry;
  ruleHeaders: Rule['headers'];
  readonly #startedAt = performance.now();
  // Taken now, so that an answer that a reset overtakes stays out of the new journal.
  readonly #journal: Journal;
  #isRecorded = false;

  constructor(
    request: FastifyRequest,
    reply: FastifyReply,
    readonly world: World,
    private readonly quiet: boolean,
  ) {
    super(request, reply);
    this.#journal = world.journal;
    this.entry = {
      seq: 0,
      time: world.clock.now(),
      method: request.method,
      url: request.url,
      operationId: undefined,
      status: 0,
      durationMs: 0,
      traceId: header(request, 'x-trace-id'),
      customer: header(request, 'x-target-customer'),
      requestBody: typeof request.body === 'string' ? request.body : undefined,
      responseBody: undefined,
      unmatched: false,
      violations: [],
    };
  }

  override refuseExtension(extension: string) {
    this.entry.unmatched = true;
    super.refuseExtension(extension);
  }

  override brokenRequest(operation: Operation, violations: readonly Violation[]) {
    this.#note('request', violations);
    return super.brokenRequest(operation, violations);
  }

  override sendText(status: number, text: string | undefined) {
    if (!this.#isRecorded) this.entry.responseBody = text;
    super.sendText(status, text);
  }

  /** Shows the call in the journal while it waits, until it is answered or its caller leaves. */
  hold() {
    if (this.entry.seq > 0) return;
    this.#journal.open(this.entry);
    this.onEnd(() => this.#record());
  }

  /** Calls back once the caller has left, or has been answered. */
  onEnd(listener: () => void) {
    finished(this.reply.raw, listener);
  }

  breakConnection(how: 'drop' | 'hang') {
    this.entry.fault = how;
    const { raw } = this.reply.hijack();
    if (how === 'hang') {
      this.hold();
      if (!this.quiet) logCall(this.entry);
      return;
    }
    this.#record();
    // A browser quietly repeats a call whose connection closed before any answer.
    raw.writeHead(200, { 'content-type': JSON_TYPE, 'content-length': 1024 });
    raw.write('{', () => raw.destroy());
  }

  protected override brokenAnswer(_: Operation, violations: readonly Violation[]) {
    this.#note('response', violations);
    const message = `The mock's answer breaks the contract: ${describeViolations(violations)}`;
    return new HttpError(500, 500, message);
  }

  protected override begin(status: number) {
    this.#record(status);
    const reply = super.begin(status);
    if (!this.ruleHeaders) return reply;
    // A page on another origin can read only the headers that are named to it.
    const exposed = ['x-trace-id', ...Object.keys(this.ruleHeaders)].join(', ');
    return reply.header('access-control-expose-headers', exposed).headers(this.ruleHeaders);
  }

  #note(side: 'request' | 'response', violations: readonly Violation[]) {
    this.entry.violations = violations
      .slice(0, 20)
      .map(({ field, rule, message }) => ({ side, field, rule, message: message.slice(0, 500) }));
  }

  #record(status = 0) {
    if (this.#isRecorded) return;
    this.#isRecorded = true;
    this.entry.status = status;
    this.entry.durationMs = Math.round((performance.now() - this.#startedAt) * 100) / 100;
    this.#journal.add(this.entry);
    if (!this.quiet) logCall(this.entry);
  }
}
