import type { Chunks } from './byte-stream.ts';

/** A file of a tar, zip or folder, still packed as it was stored. Its content is valid until the next member. */
export interface FileMember {
  name: string;
  /** 0 when the container does not say. */
  size: number;
  open(): Buffer | Chunks;
}

export interface LinkMember {
  name: string;
  target: string;
  /** Whether the target is in the same container, where it is read under its own name. */
  inside: boolean;
}

interface UnreadableMember {
  /** Empty for the container itself. */
  name: string;
  problem: string;
}

export type Member = FileMember | LinkMember | UnreadableMember;
