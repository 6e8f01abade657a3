import { findFiles } from '@parapet/logs/files';
import { readBatch } from '@parapet/logs/read-batch';

let records = 0;
let characters = 0;
for await (const file of findFiles(process.argv.slice(2), { hash: false })) {
  for await (const batch of file.batches()) {
    for (const { fields } of readBatch(batch).events) {
      records += 1;
      for (const name in fields) characters += fields[name]?.length ?? 0;
    }
  }
}
console.log(records, characters);
