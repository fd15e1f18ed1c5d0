/** One issue of a tracker's export. Every text is as the export has it: not masked, and not to be trusted. */
export interface Ticket {
  key: string;
  /** Any address on the tracker's site, or ''. */
  address: string;
  summary: string;
  description: string;
  status: string;
  resolution: string;
  fixVersions: string[];
}

/** The export is of its format, but not one that can be used. The message does not name the file. */
export class ExportError extends Error {}
