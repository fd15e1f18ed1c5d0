import type { Tap } from '../../dump/collect/tap.ts';
import type { Topic } from '../result.ts';
import { AuditLogs } from './audit.ts';
import { Certificates } from './certificates.ts';
import { EtcdLogs } from './etcd-log.ts';
import { EtcdStatus } from './etcd-status.ts';

/** What the checks read from the entries themselves, beside the dump. */
export class Readings {
  readonly etcdLogs = new EtcdLogs();
  readonly etcdStatus = new EtcdStatus();
  readonly certificates = new Certificates();
  readonly audit = new AuditLogs();

  tapsFor(topics: readonly Topic[]): Tap[] {
    const taps: Partial<Record<Topic, Tap[]>> = {
      etcd: [this.etcdLogs, this.etcdStatus],
      certificates: [this.certificates],
      api: [this.audit],
    };
    return topics.flatMap((topic) => taps[topic] ?? []);
  }
}
