import { stringify } from "csv-stringify/sync";

export interface Sheet {
  columns: string[];
  batches: AsyncIterator<unknown[][]>;
}

/** A sheet from its columns, each with the way to get its cell from a row. */
export function sheetOf<Row>(cells: Record<string, (row: Row) => unknown>, pages: AsyncIterable<Row[]>): Sheet {
  const readers = Object.values(cells);
  async function* batches(): AsyncGenerator<unknown[][]> {
    for await (const rows of pages) yield rows.map((row) => readers.map((read) => read(row)));
  }
  return { columns: Object.keys(cells), batches: batches() };
}

const OPTIONS = {
  // A cell that a spreadsheet would run as a formula gets a leading apostrophe.
  escape_formulas: true,
  // Where the list separator is a semicolon, an unquoted one would start a new cell, which could be a formula.
  quoted_match: /[;\t\r]/,
  cast: { date: (at: Date): string => at.toISOString(), boolean: String },
};

/** Reads the next batch only when the last one has been taken, so memory stays flat. */
export function csvStream({ columns, batches }: Sheet): ReadableStream<Uint8Array> {
  const encoder = new TextEncoder();
  return new ReadableStream({
    // Without the byte order mark, Excel misreads all text outside ASCII.
    start: (stream) => stream.enqueue(encoder.encode(stringify([columns], { bom: true }))),
    async pull(stream) {
      const { done, value } = await batches.next();
      if (done) stream.close();
      else stream.enqueue(encoder.encode(stringify(value, OPTIONS)));
    },
  });
}
