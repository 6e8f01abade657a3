import type { Readable } from 'node:stream';

/** An answer that is a file and not JSON. A stream that fails breaks the connection. */
export class Download {
  constructor(
    readonly bytes: Uint8Array | Readable,
    readonly contentType: string,
    readonly fileName: string,
  ) {}
}
