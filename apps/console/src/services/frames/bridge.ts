import type { Schemas } from '@parapet/api-contract';
import type { Period } from '@parapet/domain/time/period';
import * as v from 'valibot';
import { KIND_ICONS } from '#services/drawer/kind-icons';
import type { OptInResult } from '#services/overlays/pre-release';

/** All that a module may know of the console. It never gets the session's token. */
export interface ModuleContext {
  version: 1;
  /** The console's path and query, so that a module can route below its own page. */
  path: string;
  query: string;
  period: Period;
  language: string;
  timeZone: string;
  theme: 'light' | 'dark';
  customer?: string;
}

export type ConsoleMessage =
  | ({ type: 'context' } & ModuleContext)
  | { type: 'live'; event: Schemas['LiveEvent'] }
  | ({ type: 'pre-release' } & OptInResult)
  | { type: 'logout' }
  | { type: 'error'; message: string };

const text = v.pipe(v.string(), v.nonEmpty(), v.maxLength(8192));
const filterField = v.optional(text);
/** It goes into a link, so it is short, and text in the end. */
const detail = v.optional(
  v.pipe(v.union([v.string(), v.number()]), v.transform(String), v.maxLength(1024)),
);

const moduleMessage = v.variant('type', [
  v.object({ type: v.literal('ready') }),
  v.object({ type: v.literal('activity') }),
  v.object({ type: v.literal('opt-in'), key: text }),
  v.object({
    type: v.literal('open'),
    kind: v.picklist(Object.keys(KIND_ICONS) as Schemas['ObjectKind'][]),
    id: text,
    context: v.optional(
      v.object({
        tab: detail,
        workbench: detail,
        edges: detail,
        port: detail,
        protocol: detail,
        account: detail,
        assetType: detail,
      }),
    ),
    launch: v.optional(
      v.object({ fullPath: v.optional(v.string()), commandLine: v.optional(v.string()) }),
    ),
  }),
  v.object({
    type: v.literal('navigate'),
    to: v.pipe(text, v.regex(/^\/(?![/\\])[^\t\r\n]*$/, 'Expected a path of the console')),
    replace: v.optional(v.boolean()),
  }),
  v.object({
    type: v.literal('subscribe'),
    filters: v.pipe(
      v.array(v.object({ app: filterField, type: filterField, subtype: filterField })),
      v.maxLength(50),
    ),
  }),
]);

export type ModuleMessage = v.InferOutput<typeof moduleMessage>;

/** The message, or a sentence for the module's author on what is wrong with it. */
export function readModuleMessage(data: unknown): ModuleMessage | string {
  const result = v.safeParse(moduleMessage, data);
  if (result.success) return result.output;
  const [issue] = result.issues;
  return `${v.getDotPath(issue) ?? 'message'}: ${issue.message}`;
}
