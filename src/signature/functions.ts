import { BlockList, isIP } from 'node:net';
import { at, listAt, textAt, type Json, type JsonObject } from '../dump/json.ts';
import { parseVersion } from '../dump/version.ts';

// What the expression language knows about Kubernetes. The list is closed, and documented with the language.

export function podSpecOf(object: Json): Json | undefined {
  return at(object, 'spec', 'template', 'spec') ?? at(object, 'spec');
}

export function commandLineOf(container: Json): string[] {
  return [...listAt(container, 'command'), ...listAt(container, 'args')].map((word) => textAt(word));
}

function containersIn(holder: Json): Json[] {
  const spec = podSpecOf(holder);
  return spec ? [...listAt(spec, 'containers'), ...listAt(spec, 'initContainers')] : [holder];
}

export function flagOf(holder: Json, name: string): string {
  const values = containersIn(holder).flatMap((container) => {
    const words = commandLineOf(container);
    return words.flatMap((word, index) => {
      if (word.startsWith(`--${name}=`)) return word.slice(name.length + 3);
      const next = words[index + 1];
      if (word !== `--${name}`) return [];
      return next === undefined || next.startsWith('--') ? 'true' : next;
    });
  });
  return values.join(',');
}

export function envOf(holder: Json, name: string): string {
  const variables = containersIn(holder).flatMap((container) => listAt(container, 'env'));
  return textAt(
    variables.find((variable) => textAt(variable, 'name') === name),
    'value',
  );
}

export function conditionOf(object: Json, type: string): JsonObject {
  const found = listAt(object, 'status', 'conditions').find((condition) => textAt(condition, 'type') === type);
  return {
    type: textAt(found, 'type'),
    status: textAt(found, 'status'),
    reason: textAt(found, 'reason'),
    message: textAt(found, 'message'),
    lastTransitionTime: textAt(found, 'lastTransitionTime'),
  };
}

export function pairsOf(text: string): JsonObject[] {
  return text.split(',').flatMap((pair) => {
    const equals = pair.indexOf('=');
    return equals > 0 ? { key: pair.slice(0, equals).trim(), value: pair.slice(equals + 1).trim() } : [];
  });
}

export function isUnder(image: string, prefix: string): boolean {
  const base = prefix.replace(/\/$/, '');
  if (base === '' || !image.startsWith(base)) return false;
  // A colon starts a tag after a repository, but a port after a host.
  return /^(?:$|[/@]|:[^/]*$)/.test(image.slice(base.length));
}

export function isInCidr(address: string, cidr: string): boolean {
  const [network = '', bits] = cidr.split('/');
  if (!isIP(address) || isIP(address) !== isIP(network)) return false;
  const family = isIP(network) === 6 ? 'ipv6' : 'ipv4';
  const range = new BlockList();
  range.addSubnet(network, Number(bits), family);
  return range.check(address, family);
}

export function minorsBetween(from: string, to: string): bigint {
  const [a, b] = [parseVersion(from), parseVersion(to)];
  if (!a || !b) throw new RangeError(`"${a ? to : from}" is no version`);
  return BigInt(b.minor - a.minor);
}
