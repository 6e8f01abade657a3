/** The time comes first, so that finding an event reads only the blocks of that time. */
export interface EventKey {
  ts: number;
  key: number;
}
