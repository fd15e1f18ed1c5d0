// The dates of the certificates in Secrets. Nothing else of a Secret is kept.
import { X509Certificate } from 'node:crypto';
import type { EntryReader } from '../../archive/entry.ts';
import type { Limits } from '../../archive/limits.ts';
import { objectReader, type Tap } from '../../dump/collect/tap.ts';
import { textAt, timeAt, type JsonObject } from '../../dump/json.ts';
import { lineOfField } from '../../dump/yaml.ts';

export interface Certificate {
  namespace: string;
  name: string;
  notBefore: number;
  notAfter: number;
  /** An operator renews it once four fifths of its life have passed, if not before. */
  isRotated: boolean;
  path: string;
  /** Of the annotation with its end, or else of the Secret's name. */
  line: number;
  quote: string;
}

const SECRETS = /(?:^|\/)secrets(?:\/[^/]+)?\.(?:ya?ml|json)(?:\.gz)?$/;
const NOT_AFTER = 'auth.openshift.io/certificate-not-after';
const NOT_BEFORE = 'auth.openshift.io/certificate-not-before';

function lifeOf(secret: JsonObject): [notBefore: number | undefined, notAfter: number | undefined] {
  try {
    const { validFrom, validTo } = new X509Certificate(Buffer.from(textAt(secret, 'data', 'tls.crt'), 'base64'));
    return [Date.parse(validFrom), Date.parse(validTo)];
  } catch {
    // Some collectors and cleaners blank the certificate too.
    return [
      timeAt(secret, 'metadata', 'annotations', NOT_BEFORE),
      timeAt(secret, 'metadata', 'annotations', NOT_AFTER),
    ];
  }
}

export class Certificates implements Tap {
  readonly all: Certificate[] = [];

  wants(path: string): boolean {
    return SECRETS.test(path);
  }

  open(path: string, limits: Limits): EntryReader {
    return objectReader(/tls\.crt|certificate-not-after/, limits, (secret, document) => {
      const [notBefore, notAfter] = lifeOf(secret);
      // Monitoring keeps copies under hashed names, and drops them late.
      if (!notBefore || !notAfter || textAt(secret, 'metadata', 'labels', 'monitoring.openshift.io/hash')) return;
      const [namespace, name] = [textAt(secret, 'metadata', 'namespace'), textAt(secret, 'metadata', 'name')];
      const stated = textAt(secret, 'metadata', 'annotations', NOT_AFTER);
      const line =
        document.line + lineOfField(document.text, ['metadata', ...(stated ? ['annotations', NOT_AFTER] : ['name'])]);
      const quote = stated ? `${NOT_AFTER}: ${stated}` : `name: ${name}`;
      this.all.push({ namespace, name, notBefore, notAfter, isRotated: stated !== '', path, line, quote });
    });
  }
}
