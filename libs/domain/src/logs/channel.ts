/** A Windows channel without the parts that nearly all of them share. */
export const shortChannel = (channel: string): string =>
  channel.replace(/^Microsoft-Windows-(?=.)/, '').replace(/(?<=.)\/Operational$/, '');
