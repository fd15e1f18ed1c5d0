// Credentials that are known by the program whose flag they follow. A flag such as --password needs no row here.
import { MASK, WORD_START } from './marker.ts';
import { isPlaceholder, readValue } from './value.ts';

/** Each is a pattern for the program, its flags, and an example in which § stands for the credential. */
export const COMMANDS: [program: string, flags: string, example: string][] = [
  [
    '(?:oc|az|podman|docker|skopeo|buildah|helm registry|oras|crane auth|tkn|cf|roxctl) login',
    '-p',
    'oc login -u me -p §',
  ],
  ['sshpass', '-p', 'sshpass -p § ssh core@node'],
  ['ssh-keygen', '-N -P', 'ssh-keygen -t ed25519 -N § -f id'],
  ['ipmitool', '-P -k -y', 'ipmitool -I lanplus -U root -P § power status'],
  [
    'ipmi-?(?:power|sensors|console|config)|racadm|ilorest|fence_\\w+|esxcli|govc|pcs|redfishtool',
    '-p',
    'racadm -r bmc -u root -p § getsel',
  ],
  [
    'ldap(?:search|add|modify|delete|whoami|compare|modrdn)|dsconf|dsidm|ipa-[a-z-]+',
    '-w',
    'ldapsearch -x -D cn=me -w § uid=jo',
  ],
  ['ldappasswd|slappasswd', '-w -s -a', 'ldappasswd -D cn=me -w § -s § uid=jo'],
  ['ipa-server-install', '-a -p', 'ipa-server-install -a § -p §'],
  ['(?:redis|valkey)-cli', '-a --pass', 'redis-cli -h cache -a § ping'],
  [
    'mongo(?:sh|dump|restore|export|import)?|cqlsh|rabbitmqadmin|hammer|influx|nutanix|ncli',
    '-p',
    'mongosh -u me -p § shop',
  ],
  ['sqlcmd|bcp|mosquitto_[ps]ub|unzip|zip', '-P', 'sqlcmd -S db -U sa -P §'],
  ['snmp(?:bulk)?(?:get|walk|set|trap|next|table|status|getnext)', '-c -A -X', 'snmpwalk -v2c -c § switch'],
  ['openssl', '-k -K -hmac -macopt', 'openssl enc -aes-256-cbc -k § -in backup'],
  ['pk12util', '-W -K', 'pk12util -i cert.p12 -W §'],
  ['subscription-manager|rhc connect', '-a', 'rhc connect -o 1 -a §'],
  ['useradd|usermod', '-p', 'useradd -p § jo'],
  ['storage|azcopy|rbd|ceph|cephadm|consul', '--key -k', 'rbd map --id admin --key § pool/disk'],
  ['ipsec|ovs-vsctl|wg set|nmcli', 'psk preshared-key', 'nmcli con modify lan psk §'],
  ['iscsiadm(?=[^\\n]{0,300}password)', '-v --value', 'iscsiadm -m node -n node.session.auth.password -v §'],
  ['nvme', '-S -C', 'nvme connect -t tcp -S §'],
  ['kubeadm', '--certificate-key', 'kubeadm join api:6443 --certificate-key §'],
  ['curl', '-b --oauth2-bearer --pass', 'curl -b § https://example.com'],
  ['(?:secret|parameter)[\\w -]{0,20}', '--secret-string --value', 'az keyvault secret set --name db --value §'],
];

/** Between two words of a shell's command, or of a list as Go, Python or JSON print it. */
const GAP = String.raw`(?: {1,4}|\\{0,7}["'], ?)`;
const RULES = COMMANDS.map(([program, flags]) => ({
  hints: [new RegExp(`[\\s"'](?:${flags.replaceAll(' ', '|')})`), new RegExp(program.replace(' login', ''))],
  command: new RegExp(
    String.raw`${WORD_START}(?<![_.-])(?:${program})(?![\w-])(?:[^\n|;&]|[|;&](?![ |&])){0,600}`.replaceAll(
      ' login',
      `${GAP}\\\\{0,7}["']?login`,
    ),
    'g',
  ),
  flag: new RegExp(
    String.raw`(?<=[\s"'])(?:${flags.replaceAll(' ', '|')})(?:${GAP}|=|(?<=\s-[pPwa])(?=[^\s-]*[\d"']))`,
    'g',
  ),
}));
const HAS_FLAG = /[\s"'](?:-[\w-]|psk|preshared)/;

function maskAfter(flag: RegExp, command: string): string {
  let masked = '';
  let copied = 0;
  for (const { 0: found, index } of command.matchAll(flag)) {
    const { start, end } = readValue(command, index + found.length, false);
    const value = command.slice(start, end);
    if (index < copied || value.startsWith(MASK) || isPlaceholder(value) || /^(?:[-$<]|\/\w+\/)/.test(value)) continue;
    masked += command.slice(copied, start) + MASK;
    copied = end;
  }
  return masked + command.slice(copied);
}

export function maskCommands(text: string): string {
  if (!HAS_FLAG.test(text)) return text;
  return RULES.filter(({ hints }) => hints.every((hint) => hint.test(text))).reduce(
    (masked, { command, flag }) => masked.replace(command, (found) => maskAfter(flag, found)),
    text,
  );
}
