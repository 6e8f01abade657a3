import { test } from 'vitest';
import { checkArrivals } from './support';

test(
  'order, batches, removals and kills change nothing that correlations cite',
  () => checkArrivals(17, 25),
  180_000,
);
