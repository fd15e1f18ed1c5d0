export interface Version {
  /** Counted from 4.0, so that 5.0 equals 4.23. */
  minor: number;
  patch: number;
  prerelease: string;
}

const MINORS_OF_4 = 23;
const ARCHITECTURE = /-(?:multi|x86_64|amd64|aarch64|arm64|ppc64le|s390x)$/;

export function parseVersion(text: string): Version | undefined {
  const parts = /^v?([45])\.(\d+)(?:\.(\d+))?(?:-(\S+))?$/.exec(text.replace(ARCHITECTURE, ''));
  if (!parts) return undefined;
  const [, major, minor, patch = 0, prerelease = ''] = parts;
  return { minor: Number(minor) + (major === '5' ? MINORS_OF_4 : 0), patch: Number(patch), prerelease };
}

/** A version's minor as `parseVersion` counts it, or NaN, which fails every comparison. */
export function minorOf(version: string | undefined): number {
  return parseVersion(version ?? '')?.minor ?? Number.NaN;
}

export function patchOf(version: string | undefined): number {
  return parseVersion(version ?? '')?.patch ?? Number.NaN;
}

/** The date in a nightly's or CI build's name, or ''. */
export function buildDate(version: string): string {
  return /-(\d{4}-\d\d-\d\d)-\d{6}/.exec(version)?.[1] ?? '';
}

/** The version in a release image's tag, or ''. */
export function versionOfImage(image: string): string {
  return /:([45]\.\d+\.\d+[\w.-]*)$/.exec(image)?.[1]?.replace(ARCHITECTURE, '') ?? '';
}

/** The OpenShift minor that ships a kubelet, or ''. */
export function versionOfKubelet(kubelet: string): string {
  const minor = Number(/^v1\.(\d+)/.exec(kubelet)?.[1]) - 13;
  if (!(minor >= 6)) return '';
  return minor > MINORS_OF_4 ? `5.${minor - MINORS_OF_4}` : `4.${minor}`;
}
