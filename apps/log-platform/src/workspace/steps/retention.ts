/**
 * What retention has taken from each source: `records` of its sightings, all from before `cutoff`.
 * `own` of them were of events that it was the first to have. `unaudited` ones await their entry.
 */
export const RETENTION = `
  CREATE TABLE removals (
    source BIGINT, records BIGINT, own BIGINT, cutoff BIGINT, unaudited BOOLEAN DEFAULT true
  )`;
