// What `etcdctl` said of each member when the must-gather was taken.
import type { EntryReader } from '../../archive/entry.ts';
import { holdUpTo, IGNORE } from '../../dump/collect/hold.ts';
import type { Tap } from '../../dump/collect/tap.ts';
import { at, isObject, listAt, numberAt, parseJson, textAt, type Json } from '../../dump/json.ts';
import { countLines } from '../../dump/object/document.ts';

export interface MemberStatus {
  name: string;
  bytes: number;
  inUse: number | undefined;
  quota: number | undefined;
  isLeader: boolean;
  path: string;
  line: number;
  quote: string;
}

const FILE = /^(.*?)etcd_info\/(endpoint_status|member_list|object_count)\.json$/;
const LONGEST = 4 << 20;

// A member's id has 64 bits, more than a JSON number keeps.
const parse = (text = ''): Json | undefined =>
  parseJson(text.replace(/("(?:member_id|ID|leader)": ?)(\d+)/g, '$1"$2"'));

export class EtcdStatus implements Tap {
  /** The files by name, under each root. */
  readonly #roots = new Map<string, Partial<Record<string, string>>>();

  wants(path: string): boolean {
    return path.includes('etcd_info/') && FILE.test(path);
  }

  open(path: string): EntryReader {
    const [, root = '', name = ''] = FILE.exec(path) ?? [];
    const keep = (bytes: Buffer): void =>
      void this.#roots.set(root, { ...this.#roots.get(root), [name]: bytes.toString() });
    return holdUpTo(LONGEST, keep, () => IGNORE);
  }

  /** Of the first root that `isOwn` accepts. `objects` are the kinds with the most keys first. */
  find(isOwn: (root: string) => boolean): { members: MemberStatus[]; objects: [kind: string, count: number][] } {
    const [root = ''] = [...this.#roots.keys()].filter(isOwn).sort();
    const files = (isOwn(root) && this.#roots.get(root)) || {};
    const text = files.endpoint_status ?? '';
    const known = listAt(parse(files.member_list), 'members');
    let from = 0;
    const members = listAt(parse(text)).flatMap((entry): MemberStatus[] => {
      const status = at(entry, 'Status');
      const [id, bytes] = [textAt(status, 'header', 'member_id'), numberAt(status, 'dbSize')];
      if (bytes === undefined) return [];
      from = text.indexOf('"dbSize"', from + 1);
      const name = textAt(
        known.find((member) => textAt(member, 'ID') === id),
        'name',
      );
      return [
        {
          name: name || textAt(entry, 'Endpoint'),
          bytes,
          inUse: numberAt(status, 'dbSizeInUse'),
          quota: numberAt(status, 'dbSizeQuota') || undefined,
          isLeader: id === textAt(status, 'leader'),
          path: `${root}etcd_info/endpoint_status.json`,
          line: 1 + countLines(text, 0, from),
          quote: /^"dbSize"[^{}\n]{0,300}/.exec(text.slice(from))?.[0] ?? '',
        },
      ];
    });
    const counts = parse(files.object_count);
    const objects = Object.entries(isObject(counts) ? counts : {})
      .map(([kind, count]): [string, number] => [kind, Number(count)])
      .filter(([, count]) => count > 0)
      .sort((a, b) => b[1] - a[1]);
    return { members, objects };
  }
}
