import { expect, test } from 'vitest';
import { familyOf } from './survey';

test.each([
  ['/logs/auth.log.1', '/logs/auth.log'],
  ['/logs/auth.log.12.gz', '/logs/auth.log'],
  ['/logs/auth.log-20240506.gz', '/logs/auth.log'],
  ['/logs/app-2024-05-06.json', '/logs/app.json'],
  ['/logs/2024-05-06/eve.json', '/logs/eve.json'],
  ['/logs/web1.log', '/logs/web1.log'],
  ['/logs/10.0.0.5', '/logs/10.0.0.5'],
])('%s belongs to %s', (path, family) => expect(familyOf(path)).toBe(family));
