// The baseline: what any tool must do with a file of JSON lines.
import { createReadStream } from 'node:fs';

let rest = '';
let count = 0;
for await (const text of createReadStream(String(process.argv[2]), { encoding: 'utf8' })) {
  const lines = (rest + text).split('\n');
  rest = lines.pop() ?? '';
  for (const line of lines) if (JSON.parse(line)) count += 1;
}
console.log(count);
