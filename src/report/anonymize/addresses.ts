import { isIPv4, isIPv6 } from 'node:net';
import { WORD_START } from '../../mask/marker.ts';
import type { Rule, StandIns } from './stand-ins.ts';

/** Loopback, "any", netmasks and the clouds' metadata service are the same everywhere, and mean something. */
const UNIVERSAL = /^(?:127\.|0\.0\.0\.0$|255\.|169\.254\.169\.254$|::1?$)/;
const QUAD = String.raw`\d{1,3}(?:\.\d{1,3}){3}`;

export function addressRules(standIns: StandIns): Rule[] {
  const ipv4 = (address: string): { text: string } | undefined =>
    isIPv4(address) && !UNIVERSAL.test(address) ? { text: standIns.for('ipv4', address) } : undefined;
  return [
    {
      pattern: /(?<![\da-f]|\b[\da-f]{2}[:-])[\da-f]{2}([:-])[\da-f]{2}(?:\1[\da-f]{2}){4}(?![\da-f]|\1[\da-f]{2}\b)/gi,
      replace: ([mac]) => ({ text: standIns.for('mac', mac.replaceAll('-', ':')) }),
    },
    {
      pattern: new RegExp(
        String.raw`${WORD_START}(?:[\da-f]{1,4}|(?=::))(?::[\da-f]{0,4}){1,7}:(?:${QUAD}|[\da-f]{1,4}|(?<=::))(?![\da-z])`,
        'gi',
      ),
      replace: ([found]) => {
        // A port may follow without brackets.
        const address = [found, found.replace(/:\d+$/, '')].find((candidate) => isIPv6(candidate));
        if (!address || UNIVERSAL.test(address) || !/\d/.test(address)) return undefined;
        return { text: standIns.for('ipv6', new URL(`http://[${address}]`).host), length: address.length };
      },
    },
    {
      pattern: new RegExp(
        String.raw`(?:(?<=%(?:25)?[\da-f]{2}|\\u00[\da-f]{2})|(?<!\d|\d\.|\bv|version[ :="]{1,3}))${QUAD}(?!\d|\.\d{1,3}\.\d)`,
        'gi',
      ),
      replace: ([address]) => ipv4(address),
    },
    {
      pattern: /(?<![\da-z.]|\b\d{4}-|\b\d{4}-\d\d-)\d{1,3}(?:-\d{1,3}){3}(?![\da-z])/gi,
      replace: ([dashed]) => ipv4(dashed.replaceAll('-', '.')),
    },
  ];
}
