import type { Sql } from './sql';

/** One value that the workspace keeps, as JSON. Writing `undefined` forgets it. */
export const defineSetting = <Value>(name: string) => ({
  async read(sql: Sql) {
    const [row] = await sql.all<{ value?: string }>(
      'SELECT value FROM settings WHERE name = $name',
      { name },
    );
    return row?.value === undefined ? undefined : (JSON.parse(row.value) as Value);
  },
  async write(sql: Sql, value: Value | undefined) {
    await sql.run('INSERT OR REPLACE INTO settings VALUES ($name, $value)', {
      name,
      value: JSON.stringify(value),
    });
  },
});
