// Who called the Kubernetes API how often, from its audit logs. The other API servers only see some of the same calls.
import type { EntryReader } from '../../archive/entry.ts';
import type { Limits } from '../../archive/limits.ts';
import type { Tap } from '../../dump/collect/tap.ts';
import { numberAt, parseJson, textAt, timeAt } from '../../dump/json.ts';
import { BlockSplitter } from '../../dump/log/block-splitter.ts';
import { Callers } from './callers.ts';

export interface AuditLog {
  path: string;
  callers: Callers;
  /** The first line of each caller. */
  lines: Map<string, number>;
  throttled: number;
  first: number;
  last: number;
}

const AUDIT_LOG =
  /(?:^|\/)(?:audit_logs\/kube-apiserver\/[^/]*audit[^/]*|kube-apiserver-[^/]+-audit-logs(?:-previous)?\.log|kube-apiserver-[^/]+\/audit-logs\/.*\.log|audit[^/]*\.log(?:\.gz)?)$/;
const OF_OTHER_SERVER = /audit_logs\/(?!kube-apiserver\/)/;

export class AuditLogs implements Tap {
  readonly all: AuditLog[] = [];

  wants(path: string): boolean {
    return AUDIT_LOG.test(path) && !OF_OTHER_SERVER.test(path);
  }

  open(path: string, { lineBytes }: Limits): EntryReader {
    const log: AuditLog = { path, callers: new Callers(), lines: new Map(), throttled: 0, first: Infinity, last: 0 };
    this.all.push(log);
    let before = 0;
    return new BlockSplitter(lineBytes, (bytes) => {
      const lines = bytes.toString().split('\n');
      for (const [index, line] of lines.entries()) {
        // A watch is logged when it starts too.
        if (!line.includes('"ResponseComplete"')) continue;
        const event = parseJson(line.slice(line.indexOf('{')));
        if (textAt(event, 'stage') !== 'ResponseComplete') continue;
        const resource = textAt(event, 'objectRef', 'resource') || textAt(event, 'requestURI').replace(/\?.*/s, '');
        const user = log.callers.add(textAt(event, 'user', 'username'), `${textAt(event, 'verb')} ${resource}`, 1);
        if (!log.lines.has(user)) log.lines.set(user, before + index + 1);
        if (numberAt(event, 'responseStatus', 'code') === 429) log.throttled += 1;
        const time = timeAt(event, 'stageTimestamp');
        if (time) [log.first, log.last] = [Math.min(log.first, time), Math.max(log.last, time)];
      }
      before += lines.length - 1;
    });
  }
}
