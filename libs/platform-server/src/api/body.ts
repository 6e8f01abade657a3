import type { IncomingMessage } from 'node:http';
import { Readable } from 'node:stream';
import type { Operation } from '@parapet/api-contract/operations';
import type { Violation } from '@parapet/api-contract/validators';
import type { FastifyRequest } from 'fastify';
import { isTooDeep, TOO_DEEP } from '../json-size';

interface Read {
  body?: unknown;
  unreadable?: Violation[];
}

const unreadable = (rule: string, message: string): Read => ({
  unreadable: [{ field: 'body', rule, message: `${message} (${rule}).`, path: [] }],
});

const wrongType = ({ headers }: FastifyRequest, type: string) =>
  headers['content-type']?.toLowerCase().startsWith(type)
    ? undefined
    : unreadable('content', `body must be sent as ${type}`);

/** A handler that gives up halfway must not end the connection, or its reason would be lost. */
async function* chunksOf(message: IncomingMessage) {
  try {
    for await (const chunk of message.iterator({ destroyOnReturn: false })) yield chunk as Buffer;
  } finally {
    message.resume();
  }
}

function readJson(request: FastifyRequest): Read {
  if (typeof request.body !== 'string' || request.body === '') return {};
  if (isTooDeep(request.body)) return unreadable('depth', `body ${TOO_DEEP}`);
  try {
    return wrongType(request, 'application/json') ?? { body: JSON.parse(request.body) as unknown };
  } catch {
    return unreadable('syntax', 'body is not valid JSON');
  }
}

const openUpload = (request: FastifyRequest): Read =>
  wrongType(request, 'application/octet-stream') ?? {
    body: Readable.from(chunksOf(request.raw), { objectMode: false }),
  };

export const readBody = ({ upload }: Operation, request: FastifyRequest) =>
  upload ? openUpload(request) : readJson(request);
