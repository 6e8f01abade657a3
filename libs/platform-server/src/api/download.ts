/** An answer that is a file and not JSON. */
export class Download {
  constructor(
    readonly bytes: Uint8Array,
    readonly contentType: string,
    readonly fileName: string,
  ) {}
}
