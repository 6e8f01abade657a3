// On their own, so that the command line can list them without loading the platform.

export const ROLE_IDS = ['administrator', 'analyst', 'read-only'] as const;
export type Role = (typeof ROLE_IDS)[number];

/** A token may also be for `POST /ingest` alone. */
export const TOKEN_ROLE_IDS = ['ingest', ...ROLE_IDS] as const;
export type TokenRole = (typeof TOKEN_ROLE_IDS)[number];

export const ROLE_NAMES: Record<TokenRole, string> = {
  administrator: 'Administrator',
  analyst: 'Analyst',
  'read-only': 'Read-only',
  ingest: 'Ingest only',
};
