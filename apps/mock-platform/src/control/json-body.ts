import { badRequest } from '@parapet/platform-server/errors';
import { measureJson, TOO_DEEP } from '@parapet/platform-server/json-size';
import { makeRoom, outOfMemory } from '../world/make-room';
import type { Worlds } from '../world/worlds';

/** The JSON of a call to the control API, which may be absent. */
export function readJsonBody(body: string, worlds: Worlds): unknown {
  // Trimming also takes off the byte order mark of a file saved on Windows.
  const text = body.trim();
  // A reset or a deletion needs no body, and so works however full the memory is.
  if (!text || text === '{}') return text ? {} : undefined;

  const { heapBytes, isTooDeep } = measureJson(text);
  if (isTooDeep) throw badRequest(`The body ${TOO_DEEP}.`);
  if (!makeRoom(worlds, heapBytes)) throw outOfMemory(429);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw badRequest(`The body is not JSON: ${(error as Error).message}`);
  }
}
