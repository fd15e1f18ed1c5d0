import { createReadStream, readFileSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import type { Chunks } from './byte-stream.ts';
import { Damage } from './damage.ts';
import type { FileMember } from './member.ts';

const READ_SIZE = 1024 * 1024;

/** Progress callback, given the number of input bytes that were just read. */
export type Advance = (bytes: number) => void;

export interface DiskFile {
  name: string;
  /** A Buffer when the name may not be UTF-8. */
  location: string | Buffer;
  size: number;
}

/** "permission denied" rather than "EACCES: permission denied, open '...'". */
export function describeSystemError(error: unknown): string {
  const { errno, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
}

type OpenStream = () => AsyncIterable<Buffer | string>;

export async function* streamChunks(open: OpenStream, advance: Advance): Chunks {
  for await (const chunk of withErrorsAsDamage(open)) {
    advance(chunk.length);
    yield chunk;
  }
}

async function* withErrorsAsDamage(open: OpenStream): Chunks {
  try {
    for await (const piece of open()) yield Buffer.isBuffer(piece) ? piece : Buffer.from(piece);
  } catch (error) {
    throw new Damage(describeSystemError(error));
  }
}

export function fileChunks(location: string | Buffer, advance: Advance): Chunks {
  return streamChunks(() => createReadStream(location, { highWaterMark: READ_SIZE }), advance);
}

export function diskMember({ name, location, size }: DiskFile, advance: Advance): FileMember {
  const open = (): Buffer | Chunks => {
    if (size > READ_SIZE) return fileChunks(location, advance);
    // Several times faster than a stream, and most files of a dump are small.
    const content = readSmall(location);
    if (content) advance(content.length);
    return content ?? fileChunks(location, advance);
  };
  return { name, size, open };
}

function readSmall(location: string | Buffer): Buffer | undefined {
  try {
    return readFileSync(location);
  } catch {
    // The stream meets the same error and reports it.
    return undefined;
  }
}
