import { once } from 'node:events';

export async function print(output: string | Uint8Array) {
  if (output.length > 0 && !process.stdout.write(output)) await once(process.stdout, 'drain');
}

/** A reader such as `head` may have had enough, which is no failure. */
export function endWhenOutputFails() {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') console.error(`The matches could not be written: ${error.message}`);
    process.exit(error.code === 'EPIPE' ? 0 : 2);
  });
}
