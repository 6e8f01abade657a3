import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';
import { buffer } from 'node:stream/consumers';

/** The first line, also of a file that Notepad or PowerShell wrote. */
async function piped() {
  const bytes = await buffer(process.stdin);
  const encoding = bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8';
  const [line] = new TextDecoder(encoding).decode(bytes).split(/\r?\n/);
  if (!line) throw new Error('Type the password at a terminal, or pipe it in as one line.');
  if (line.includes('\uFFFD')) throw new Error('The password is not in UTF-8.');
  return line;
}

async function typed(name: string) {
  const unseen = new Writable({ write: (_chunk, _encoding, done) => done() });
  const terminal = createInterface({
    input: process.stdin,
    output: unseen,
    terminal: true,
    historySize: 0,
  });
  const lines = terminal[Symbol.asyncIterator]();
  async function ask(prompt: string) {
    process.stderr.write(prompt);
    const line = await lines.next();
    process.stderr.write('\n');
    if (line.done) throw new Error('Nothing was changed.');
    return line.value;
  }
  try {
    const password = await ask(`Password for ${name}: `);
    if (password !== (await ask('Again: '))) throw new Error('The two passwords differ.');
    return password;
  } finally {
    terminal.close();
  }
}

/** Never from an argument, which other users of the computer can see. */
export const readPassword = (name: string) => (process.stdin.isTTY ? typed(name) : piped());
