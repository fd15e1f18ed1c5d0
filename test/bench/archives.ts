import { once } from 'node:events';
import { createReadStream, createWriteStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import tar from 'tar-stream';
import type { File } from './generate/dump.ts';

export async function writeArchive(path: string, files: Iterable<File> | AsyncIterable<File>): Promise<void> {
  const pack = tar.pack();
  const written = pipeline(pack, createGzip({ chunkSize: 1 << 20 }), createWriteStream(path));
  for await (const [name, content] of files) {
    await once(pack.entry({ name, mtime: new Date(0) }, content), 'close');
  }
  pack.finalize();
  await written;
}

/** The files of a .tar.gz, with the content of every .log repeated. */
export async function* withLogsRepeated(archive: string, times: number): AsyncGenerator<File> {
  const extract = tar.extract();
  const read = pipeline(createReadStream(archive), createGunzip(), extract);
  // A failure also ends the loop below, which reports it.
  read.catch(() => {});
  for await (const entry of extract) {
    const { name, type } = entry.header;
    const content = await buffer(entry);
    if (type === 'file') yield [name, name.endsWith('.log') ? Buffer.concat(Array(times).fill(content)) : content];
  }
  await read;
}
