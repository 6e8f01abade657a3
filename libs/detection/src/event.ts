export type FieldValue = string | string[];

export type Fields = Record<string, FieldValue>;

/** As much of an event as rules see. */
export interface DetectionEvent {
  /** The system that wrote it. */
  product: string;
  fields: Fields;
}
