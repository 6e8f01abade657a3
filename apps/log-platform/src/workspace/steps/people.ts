/** Accounts and API tokens. Sessions from before there were accounts are the local user's. */
export const PEOPLE = `
  CREATE TABLE accounts (
    id VARCHAR, name VARCHAR, email VARCHAR, role VARCHAR, password_hash VARCHAR, last_sign_in BIGINT
  );
  CREATE TABLE tokens (
    id VARCHAR, name VARCHAR, role VARCHAR, hash VARCHAR, created_by VARCHAR, expires_at BIGINT,
    last_used BIGINT, revoked BOOLEAN DEFAULT false
  );
  ALTER TABLE sessions ADD COLUMN user_id VARCHAR DEFAULT 'local';
  ALTER TABLE sessions ADD COLUMN idle_until BIGINT`;
