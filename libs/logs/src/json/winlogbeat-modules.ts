import type { JsonEvent, JsonObject } from './values';
export function restoreMovedFields(_: JsonObject, event: JsonEvent) {
  void event;
}
