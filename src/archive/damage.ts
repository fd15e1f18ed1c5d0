/** Bad input, as opposed to a bug. The message completes "PATH: ...". */
export class Damage extends Error {}

/** Bytes after the end of a complete stream: worth saying, but the content is whole. */
export class TrailingJunk extends Damage {
  constructor(format: string) {
    super(`other bytes follow the end of the ${format} data and were ignored`);
  }
}

export const truncated = (format: string): Damage =>
  new Damage(`truncated: the ${format} data ends early, and whatever came after is missing`);

export const corrupt = (format: string, detail: string): Damage =>
  new Damage(`corrupt ${format} data (${detail}); the rest could not be read, and what came before may be wrong`);

export const badChecksum = (format: string): Damage =>
  new Damage(`corrupt: the ${format} checksum does not match, so anything read from it may be wrong`);
