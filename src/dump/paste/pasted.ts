import type { FieldPath, JsonObject } from '../json.ts';

/** A Kubernetes object recovered from pasted YAML, JSON, an `oc get` row or `oc describe` output. */
export interface PastedObject {
  /** In the API's shape (`kind`, `metadata.name`, `status.conditions`...), with only what the text shows. */
  value: JsonObject;
  line: number;
  /** Rebuilt from a table, a description or a scrap of YAML, so a missing field proves nothing. */
  partial: boolean;
  /**
   * Milliseconds before the paste was made. For an Event, its ages ("3m (x9 over 4h)"). For another table row,
   * `first` is its AGE or SINCE, and so is `last` unless a pod shows a later restart.
   */
  ago?: { first: number; last: number };
  /** The line a field came from. `text` is what to quote instead of the value, when the value is not on that line. */
  locate(field: FieldPath): { line: number; text?: string };
}

/** One logical line that belongs to no object: a log record, a command's output or the sender's own words. */
interface PastedLine {
  /** Cleaned of quoting, colour and indentation that the paste added. A log's own time prefix stays. */
  text: string;
  /** Several share a line when the line breaks were flattened. */
  line: number;
  /** Written by a person, not by a program. */
  prose: boolean;
}

/** The output of one command, or a stretch of text between two. */
export interface PastedSection {
  /** What a command such as `oc logs -n NS POD -c C` or `journalctl -u UNIT` says of the writer. */
  writer: { namespace?: string; pod?: string; container?: string; node?: string; unit?: string };
  /** From the container's run before the current one. */
  previous?: boolean;
  lines: PastedLine[];
}

export interface Paste {
  objects: PastedObject[];
  sections: PastedSection[];
}
