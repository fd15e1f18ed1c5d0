// Why none of the volumes that an administrator has made will do for a claim.
import { at, listAt, textAt, type FieldPath } from '../../dump/json.ts';
import type { DumpObject } from '../../dump/model.ts';
import { amountOf, meets, target, type Mismatch, type Scene } from './mismatch.ts';

interface Objection {
  /** Follows the volume's name. */
  text: string;
  field: FieldPath;
}

const STORAGE = ['spec', 'resources', 'requests', 'storage'];

function objectionsTo({ value: volume }: DumpObject, { value: claim, name, namespace }: DumpObject): Objection[] {
  const modes = listAt(volume, 'spec', 'accessModes');
  const lacking = listAt(claim, 'spec', 'accessModes').filter((mode) => !modes.includes(mode));
  const [size, asked] = [textAt(volume, 'spec', 'capacity', 'storage'), textAt(claim, ...STORAGE)];
  const [own, wanted] = [volume, claim].map((one) => textAt(one, 'spec', 'storageClassName') || 'none');
  const [mode, wantedMode] = [volume, claim].map((one) => textAt(one, 'spec', 'volumeMode') || 'Filesystem');
  const holder = ['namespace', 'name'].map((key) => textAt(volume, 'spec', 'claimRef', key)).join('/');
  const isReleased = textAt(volume, 'status', 'phase') === 'Released';
  const checks: [fails: boolean, text: string, ...field: FieldPath][] = [
    [own !== wanted, `has the storage class ${own}, not ${wanted}`, 'spec', 'storageClassName'],
    [isReleased, 'was released by an earlier claim, and still holds its data', 'status', 'phase'],
    [!isReleased && holder !== '/' && holder !== `${namespace}/${name}`, `is bound to ${holder}`, 'spec', 'claimRef'],
    [
      amountOf(size) < amountOf(asked),
      `holds ${size}, less than the ${asked} asked for`,
      'spec',
      'capacity',
      'storage',
    ],
    [lacking.length > 0, `lacks the access mode ${textAt(lacking[0])}`, 'spec', 'accessModes'],
    [mode !== wantedMode, `has the volume mode ${mode}, not ${wantedMode}`, 'spec', 'volumeMode'],
    [
      !meets(at(volume, 'metadata', 'labels'), at(claim, 'spec', 'selector')),
      "lacks the labels of the claim's selector",
      'metadata',
    ],
  ];
  return checks.filter(([fails]) => fails).map(([, text, ...field]) => ({ text, field }));
}

/** The volumes that it could bind to. None where a provisioner makes one, since that says itself why it cannot. */
function volumesFor({ value, site: { objects } }: DumpObject): readonly DumpObject[] {
  const named = objects.named('PersistentVolume', textAt(value, 'spec', 'volumeName'));
  if (named.length > 0) return named;
  const name = textAt(value, 'spec', 'storageClassName');
  const [storageClass] = objects.named('StorageClass', name);
  const volumes = objects
    .ofKind('PersistentVolume')
    .filter((one) => textAt(one.value, 'spec', 'storageClassName') === name);
  // Volumes made by hand need no StorageClass to go with the name.
  const isStatic = storageClass
    ? textAt(storageClass.value, 'provisioner').endsWith('no-provisioner')
    : !name || !volumes.every(isTaken);
  return isStatic ? volumes : [];
}

function isTaken({ value }: DumpObject): boolean {
  return at(value, 'spec', 'claimRef') !== undefined;
}

export function whyUnbound(claim: DumpObject, scene: Scene): Mismatch | undefined {
  if (scene.healthOf(claim).status !== 'degraded' || textAt(claim.value, 'status', 'phase') !== 'Pending')
    return undefined;
  const [nearest] = volumesFor(claim)
    .map((volume) => ({ volume, objections: objectionsTo(volume, claim) }))
    .sort((a, b) => a.objections.length - b.objections.length || Number(isTaken(a.volume)) - Number(isTaken(b.volume)));
  if (!nearest || (nearest.objections.length === 0 && !claim.partial)) return undefined;
  const { volume, objections } = nearest;
  // The description of a pending claim leaves out what it asks for.
  const reason =
    objections.map(({ text }) => text).join(' and ') ||
    'is free, so its capacity, access mode or labels are not what the claim asks for';
  const event = scene
    .eventsOf(claim)
    .slice(-1)
    .map((record) => ({ record }));
  return {
    rule: 'claim',
    object: claim,
    title: `No volume fits the claim ${claim.name}: the nearest, ${volume.name}, ${reason}`,
    explanation: 'No provisioner makes a volume for this claim, so it can bind only to one that exists.',
    remedy: [
      `Compare the two: \`oc get pvc ${target(claim)} -o yaml\` and \`oc get pv ${target(volume)} -o yaml\``,
      'Create a volume that fits, or create the claim anew with what a free volume offers.',
    ],
    confidence: claim.partial ? 'likely' : 'confirmed',
    quotes: [...event, { object: volume, field: objections[0]?.field ?? ['status', 'phase'] }],
  };
}
