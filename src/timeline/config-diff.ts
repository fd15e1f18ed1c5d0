// An operator's event on a new configuration holds a diff of Go values, nested by tabs.

export interface ChangedField {
  /** Such as "servingInfo.namedCertificates". */
  path: string;
  /** The last key, as it stands in the message. */
  key: string;
}

const LINE = /^([-+\s])[ \u00a0](\t*)(?:"([^"]+)":)?/;

// Some operators quote the diff, so that it is one line.
function diffIn(message: string): string {
  const diff = message.replace(/^.*?observed config: /, '');
  if (!diff.startsWith('"')) return diff;
  const escapes: Record<string, string> = { n: '\n', t: '\t', u00a0: ' ' };
  return diff.slice(1).replace(/\\(u00a0|.)/g, (_, code: string) => escapes[code] ?? code);
}

/** The outermost field of each addition, removal and change, in order. Their values stay in the evidence. */
export function changedFields(message: string): ChangedField[] {
  const fields = new Map<string, ChangedField>();
  const keys: (string | undefined)[] = [];
  let changedAt = Infinity;
  for (const line of diffIn(message).split('\n')) {
    const [, sign, tabs = '', key] = LINE.exec(line) ?? [];
    if (sign === undefined || /^..\t*[})]/.test(line)) continue;
    keys.length = tabs.length;
    keys.push(key);
    const isChange = sign === '+' || sign === '-';
    if (isChange && tabs.length > changedAt) continue;
    // The whole value is new at the top, where its keys say more than nothing.
    changedAt = isChange && tabs.length > 0 ? tabs.length : Infinity;
    const path = keys.filter((one) => one !== undefined);
    if (isChange && path.length > 0) fields.set(path.join('.'), { path: path.join('.'), key: path.at(-1)! });
  }
  return [...fields.values()];
}
