// Who last wrote the cluster's configuration, from `managedFields`, which the dump does not keep.
import { uniqBy } from 'es-toolkit';
import type { EntryReader } from '../archive/entry.ts';
import type { Limits } from '../archive/limits.ts';
import { quoteLine, shortList } from '../checks/check.ts';
import { objectReader, siteOfPath, type Tap } from '../dump/collect/tap.ts';
import { at, isObject, listAt, textAt, timeAt } from '../dump/json.ts';
import type { Dump, ObjectRef } from '../dump/model.ts';
import { identify } from '../dump/object/parse-object.ts';
import { nameOf } from '../dump/place.ts';
import { MINUTE } from '../dump/time.ts';
import { lineOfField } from '../dump/yaml.ts';
import type { Happening } from './happening.ts';

const CONFIGURATION =
  /(?:^|[/.])(?:config|operator|hypershift|machineconfiguration)\.openshift\.io\/(?!clusteroperators|machineconfigs|controllerconfigs|hostedcontrolplanes|controlplanecomponents)/;
/** The operators' own bookkeeping, of which their events say more. */
const DERIVED = ['observedConfig', 'configuration'];

interface Write {
  ref: ObjectRef;
  time: number;
  manager: string;
  fields: string[];
  path: string;
  line: number;
}

export class Writes implements Tap {
  readonly #writes: Write[] = [];

  wants(path: string): boolean {
    return CONFIGURATION.test(path);
  }

  open(path: string, limits: Limits): EntryReader {
    return objectReader(/managedFields/, limits, (value, document) => {
      const created = timeAt(value, 'metadata', 'creationTimestamp') ?? 0;
      for (const [index, entry] of listAt(value, 'metadata', 'managedFields').entries()) {
        const [time, spec] = [timeAt(entry, 'time'), at(entry, 'fieldsV1', 'f:spec')];
        // An entry that covers the status too is dated by every heartbeat.
        if (!time || time - created < MINUTE || !isObject(spec) || at(entry, 'fieldsV1', 'f:status')) continue;
        const fields = Object.keys(spec).flatMap((key) => (key.startsWith('f:') ? key.slice(2) : []));
        if (fields.length === 0 || fields.some((field) => DERIVED.includes(field))) continue;
        const line = document.line + lineOfField(document.text, ['metadata', 'managedFields', index, 'manager']);
        this.#writes.push({ ref: identify(value), time, manager: textAt(entry, 'manager'), fields, path, line });
      }
    });
  }

  /** An entry has the time of a manager's last write, and all the fields that it has ever set. */
  happenings(dump: Dump): Happening[] {
    // Most objects are in a List and in a file of their own, which is the better to cite.
    const writes = this.#writes.toSorted((a, b) => b.path.length - a.path.length);
    const all = writes.flatMap(({ ref, time, manager, fields, path, line }): Happening[] => {
      const site = siteOfPath(dump, path);
      if (!site) return [];
      const subject = nameOf(ref);
      const named = shortList(
        fields.map((field) => `spec.${field}`),
        5,
      );
      const text = `${manager} last changed ${subject}, where it has set ${named}`;
      const cluster = site.objects.find(ref)?.cluster ?? site.cluster;
      const quote = quoteLine(path, line, `manager: ${manager}`, `${subject}, managedFields`);
      return [{ time, kind: 'configuration', cluster, namespace: ref.namespace, node: '', subject, text, quote }];
    });
    return uniqBy(all, ({ time, cluster, text }) => `${time} ${cluster.name} ${text}`);
  }
}
