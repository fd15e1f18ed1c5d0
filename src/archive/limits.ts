export interface Limits {
  /** Bytes after inflation, over all inputs. */
  inflatedBytes: number;
  /** Archives and compression layers inside one another. */
  depth: number;
  entries: number;
  /** The rest of a longer log line is skipped. */
  lineBytes: number;
  /** One YAML or JSON object; the items of a List count separately. */
  documentBytes: number;
}

const MiB = 1024 ** 2;
const GiB = 1024 ** 3;

export const DEFAULT_LIMITS: Limits = {
  inflatedBytes: 200 * GiB,
  depth: 12,
  entries: 5_000_000,
  lineBytes: MiB,
  documentBytes: 16 * MiB,
};

/** The flag that raises each limit, for messages. */
export const LIMIT_FLAGS: Record<keyof Limits, string> = {
  inflatedBytes: '--max-size',
  depth: '--max-depth',
  entries: '--max-entries',
  lineBytes: '--max-line',
  documentBytes: '--max-document',
};
