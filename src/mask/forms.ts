// The table of forms. Counted repeats are bounded, since the regular expression engine keeps a stack entry for each.
import { WORD_START } from './marker.ts';
import { looksGenerated, looksRandom } from './random.ts';
import { isPlaceholder } from './value.ts';
import { VENDORS } from './vendors.ts';

interface Form {
  /** § stands for the credential. Where its shape alone tells, `secret` is a made-up one. */
  example: string;
  secret?: string;
  /** A cheap test that spares most text the pattern. */
  hint: RegExp;
  /** The first group is kept, and the rest of the match masked. */
  pattern: RegExp;
  accepts?: (secret: string) => boolean;
}

const QUOTE = String.raw`\\{0,7}["']`;
/** One word of a command or a setting. In quotes it may hold spaces, and the quotes stay. */
const WORD = String.raw`(?:(?<=')[^'\n]{1,200}(?=')|(?<=")[^"\n\\]{1,200}(?=\\*")|[^\s"'\\]+)`;
const ARGUMENT = String.raw`[^\s-]\S{0,200} `;

const isValue = (word: string): boolean => !isPlaceholder(word) && !/^[-$<]/.test(word);

/** What follows "password" in a sentence is mostly another word, a name or a path. */
const isPasswordLike = (word: string): boolean =>
  isValue(word) &&
  /^(?=.*[A-Za-z])(?=.*(?:\d|\w[!@#$%^&*]))\S{6,}$/.test(word) &&
  !/^(?:[./([{]|\w+:\/\/|[\w.-]+[=:]|sha\d+|[a-z\d]+(?:[-./_][a-z\d]+)+\W?$)/.test(word);

const isUserAndPassword = (encoded: string): boolean =>
  /^[ -~]+:[ -~]*\n?$/.test(Buffer.from(encoded, 'base64').toString('latin1'));

const isRandomWord = (word: string): boolean =>
  /^(?=.*[A-Z])(?=.*[a-z])(?![a-z\d]+-[a-z]{3})[\w+~!#$%^&*-]{10,200}=*$/.test(word) &&
  looksRandom(word.replace(/[-_]/g, '')) &&
  looksGenerated(word);

/** The word after a phrase. */
function after(example: string, hint: RegExp, phrase: string, accepts = isValue): Form {
  return { example, hint, pattern: new RegExp(`((?:${phrase})(?:${QUOTE})?)${WORD}`, `g${hint.flags}`), accepts };
}

/** A value that needs no phrase. */
function alone(secret: string, hint: RegExp, shape: string, accepts?: Form['accepts']): Form {
  return { example: 'got § back', secret, hint, pattern: new RegExp(`(${WORD_START})(?:${shape})`, 'g'), accepts };
}

const anyOf = (prefixes: string): string => prefixes.replaceAll('.', '\\.').replaceAll(' ', '|');

const SHAPES: Form[] = [
  {
    // A JSON Web Token, or any encoded JSON.
    example: 'token%3D§',
    secret: 'eyJtYWRlIjoidXAifQ.e30.x',
    hint: /eyJ/,
    pattern: new RegExp(
      String.raw`((?:${WORD_START}|(?<=%[0-9A-F]{2})))eyJ[\w+/-]{12}[\w+/-]*={0,2}(?:\.[\w-]+){0,4}`,
      'g',
    ),
  },
  { example: 'sha256~§', hint: /sha256~/, pattern: /(sha256~)[\w-]{8,9999}/g },
  alone(
    `hvs.${'mAdE2'.repeat(4)}`,
    new RegExp(VENDORS.map(([, prefixes]) => anyOf(prefixes)).join('|')),
    VENDORS.map(
      ([, prefixes, length]) =>
        String.raw`(?:${anyOf(prefixes)})(?=[\w+/.-]{${length}})[\w+/-]+(?:\.[\w-]{8,999}){0,2}=*`,
    ).join('|'),
    // A pod or a file can start the same way.
    (token) => /[A-Z].*[A-Z]|[\da-f]{30}|\d{9}/.test(token) && !/^(?:[A-Z]+[-_])+[A-Z]+$/.test(token),
  ),
  // Password hashes: crypt, Argon2, LDAP and GRUB.
  alone(
    '$6$made$upupupupupupupupupupup',
    /\$\w{1,13}\$|\{[A-Z]{3}|pbkdf2\./,
    String.raw`\$(?:2[abxy]|apr1|[156y]|argon2i?d?|pbkdf2[\w-]{0,7})\$[\w./$=,+]{20,9999}|\{(?:S?SHA\d{0,3}|S?MD5|CRYPT)\}[\w./$+=]{12,999}|grub\.pbkdf2\.[\w.]{20,999}`,
  ),
  // A Microsoft Entra client secret.
  {
    example: 'got § back',
    secret: `abc8Q~${'up'.repeat(17)}`,
    hint: /\dQ~/,
    pattern: /()[\w~.-]{3}\dQ~[\w~.-]{31,9999}/g,
  },
  // The installer's kubeadmin password.
  alone(
    'mAdE2-uP000-mAdE2-uP000',
    /-\w{5}-\w{5}-/,
    String.raw`(?<!-)[A-Za-z\d]{5}(?:-[A-Za-z\d]{5}){3}(?![\w-])`,
    (password) => /[a-z\d][A-Z]/.test(password),
  ),
  // A Ceph key, or a WireGuard or AES one.
  alone(
    `AQ${'Up'.repeat(18)}==`,
    /AQ|=(?<=[\w+/]{43}=)/,
    String.raw`AQ[A-Za-z\d+/]{30,50}==|(?<![+/]|(?:h1|sha256|SHA256)[:-])[A-Za-z\d+/]{43}=(?![\w="])`,
    (key) => key.startsWith('AQ') || looksRandom(key),
  ),
  // A bootstrap token, and Vault's older tokens.
  alone(
    'made00.up0up0up0up0up0u',
    /\.[A-Za-z\d]{16}/,
    String.raw`(?<![.-])(?:[a-z\d]{6}\.[a-z\d]{16}|[sb]\.[A-Za-z\d]{24})(?![\w-]|\.\w)`,
    (token) => /[g-zA-Z]/.test(token.slice(7)) && looksRandom(token.replace(/.*\./, '')),
  ),
  // An NVMe or Terraform key.
  alone(
    `DHHC-1:00:${'Up'.repeat(12)}:`,
    /DHHC-1:|NVMeTLSkey|\.atlasv1\./,
    String.raw`(?:DHHC|NVMeTLSkey)-1:\d\d:[\w+/=]{20,200}:?|\w{14}\.atlasv1\.[\w=-]{40,200}`,
  ),
];

const IN_URLS: Form[] = [
  {
    // Ignition files hold their content in data: URLs.
    example: 'source: data:,§',
    hint: /data:[\w/;=+.-]{0,80},/,
    pattern: new RegExp(
      String.raw`(${WORD_START}data:(?:[a-z]+/[\w.+-]{1,40})?(?:;[\w=-]{1,30}){0,3},)(?:[^\s"\\]|\\u00)+`,
      'g',
    ),
    accepts: (content) => !/^[A-Z]\w{0,40}:/.test(content),
  },
  {
    // A port before a path, or a tag before a digest, is no password.
    example: 'https://me:§@proxy.example.com:3128/',
    hint: /@/,
    pattern:
      /(:\\?\/\\?\/[^\s:/"'[\\]{0,100}:)(?!\d{1,5}[/,?])(?:[^\s"/]{1,200}|[^\s"@]{1,100})(?=@(?!sha\d{3}:)[\w[])/g,
  },
  {
    example: 'https%3A%2F%2Fme%3A§%40proxy',
    hint: /%40/,
    pattern: /(%2F%2F[\w.-]{1,100}%3A)(?:[\w.~!*-]|%(?!2F)){1,200}(?=%40)/gi,
  },
  {
    example: 'https://§@git.example.com',
    secret: 'madeUp4Test9madeUp4Test9',
    hint: /@/,
    pattern: /(:\/\/)\w{10,200}(?=@(?!sha\d{3}:))/g,
    accepts: (token) => token.length >= 20 || isRandomWord(token),
  },
  {
    example: 'GOVC_URL=me@vsphere.local:§@vcenter',
    hint: /@/,
    pattern: /((?:_proxy|url|uri|dsn)(?:=|: )["']?[\w.@\\-]{1,100}:)[^\s"/]{1,200}(?=@(?!sha\d{3}:))/gi,
  },
  {
    example: 'govc about -u root:§@esx',
    hint: /@/,
    pattern: /((?<![\w.@:/-])[\w.@\\-]{1,100}:)[^\s"/:]{6,100}(?=@(?!sha\d{3}:)[\w[])/g,
    accepts: isPasswordLike,
  },
  { example: 'root:§@tcp(db:3306)/shop', hint: /@tcp\(/, pattern: /(\w:)[^\s:"]{1,100}(?=@tcp\()/g },
  {
    example: 'jdbc:oracle:thin:scott/§@db:1521',
    hint: /jdbc:oracle|sqlplus|(?:ex|im)pdp|rman/,
    pattern: /((?:jdbc:oracle:\w{1,9}:|(?:sqlplus|expdp|impdp|rman target) (?:-\w{1,9} )?)\w{1,40}\/)[^\s@"]+/g,
  },
  {
    example: 'https://a.blob.example.com/c?sv=1&sig=§',
    hint: /(?:sig|signature|credential|accessid|accesskeyid|hmac|code|key|ticket|sessionid)=/i,
    pattern:
      /((?:[?&;]|\\u0026)(?:sig|(?:x-amz-|x-goog-|oauth_|temp_url_)?(?:sig|signature|credential)|googleaccessid|awsaccesskeyid|hmac|code|key|ticket|j?sessionid)=)[\w%+/=.~-]{8,9999}/gi,
  },
  {
    // Whoever knows a webhook's address can post to it.
    example: 'https://example.webhook.office.com/webhookb2/§',
    hint: /hook|pagerduty|telegram|snitch|hc-ping|victorops/,
    pattern:
      /(hooks\.slack\.com\/(?:services|workflows|triggers)\/|office(?:365)?\.com\/webhook(?:b2)?\/|discord(?:app)?\.com\/api\/webhooks\/|webexapis\.com\/v1\/webhooks\/incoming\/|pagerduty\.com\/integration\/|api\.telegram\.org\/bot|nosnch\.in\/|hc-ping\.com\/|victorops\.com\/integrations\/)[\w/@:-]*\w/g,
  },
  {
    example: '/buildconfigs/web/webhooks/§/github',
    hint: /\/webhooks\//,
    pattern: /(\/webhooks\/)[\w-]{4,200}(?=\/(?:git(?:hub|lab)|generic|bitbucket)\b)/g,
  },
  {
    example: 'https://chat.example.com/hooks/§',
    secret: 'made0up0made0up0made0up0',
    hint: /hooks?\//,
    pattern: /(hooks?\/)\w{16,200}/g,
    accepts: looksRandom,
  },
  {
    example: '%22auth%22%3A%22§%22',
    hint: /%22/,
    pattern: /(%22(?:auth|password|token)%22(?:%3A|:)(?:%20)?%22)(?:[\w+/=.~-]|%(?!22))+/gi,
  },
];

const IN_HEADERS_AND_DOCUMENTS: Form[] = [
  {
    example: 'sent Bearer §',
    hint: /bearer/i,
    pattern: /(bearer(?: {1,4}|%20)(?:token )?)[\w.~+/-]{6,9999}={0,2}/gi,
    accepts: (token) => !/^(?:[A-Za-z][a-z]{0,18}[.=]?|[a-z]+(?:[-_][a-z]+)+\.?|\/.*)$/.test(token),
  },
  {
    example: 'sent Basic §',
    secret: 'bWFkZTp1cA==',
    hint: /basic /i,
    pattern: /(basic {1,4})[A-Za-z0-9+/]{6,9999}={0,2}/gi,
    accepts: isUserAndPassword,
  },
  after(
    'Authorization: Splunk §',
    /authorization/i,
    String.raw`authorization\W{1,9}[a-z][a-z-]{1,20} `,
    (word) => isPasswordLike(word) || /^[\da-f-]{20,}\W?$/.test(word),
  ),
  {
    example: '{"value":"§","name":"DB_PASSWORD"}',
    hint: /"value\\*":/,
    pattern:
      /("value\\{0,7}": ?\\{0,7}")[^"\\]+(?=\\{0,7}", ?\\{0,7}"name\\{0,7}": ?\\{0,7}"\w{0,60}(?:PASSWORD|TOKEN|SECRET|_KEY)\\{0,7}")/g,
  },
  after(
    '{"op":"add","path":"/data/dsn","value":"§"}',
    /\/(?:d|stringD)ata\//,
    String.raw`"/(?:data|stringData)/[\w.~-]{1,253}${QUOTE}, ?${QUOTE}value${QUOTE}: ?`,
  ),
  {
    // An environment variable, as Go prints one without its field names.
    example: 'env [{DB_PASSWORD § nil}]',
    hint: /\{[A-Z]/,
    pattern:
      /(\{[A-Z\d_]{0,60}(?:PASS(?:WORD|WD|PHRASE)?|_PWD?|TOKEN|SECRET|_KEY|CREDENTIALS?) )[^\s{}][^\n{}]{0,200}?(?= <?nil>?\}|\})/g,
    accepts: (value) => !/^[/&]/.test(value),
  },
  {
    example: '<password>§</password>',
    hint: /<\//,
    pattern:
      /(<[\w:-]{0,30}(?:password|passphrase|secret|(?:access|api|private)key|token)(?: [^<>\n]{0,200})?>)[^<\n]+(?=<\/)/gi,
  },
  after(
    '<property name="password" value="§"/>',
    /value=/,
    String.raw`(?:[Pp]assword|PASSWORD|[Ss]ecret|[Tt]oken)${QUOTE} value=`,
  ),
];

const IN_SETTINGS: Form[] = [
  after(
    "CREATE USER jo IDENTIFIED BY '§'",
    /identified|password/i,
    String.raw`identified (?:with \w{1,40} )?(?:by|as) (?:password )?(?=${QUOTE}|\w*\d)|(?:user|role|login)\b[^\n;]{0,80} password (?=\\*')|password\((?=\\*')`,
  ),
  after(
    'requirepass §',
    /pass|pw |auth/,
    String.raw`\b(?:requirepass|masterauth|auth_pass|bindpw|rootpw(?: --\w{1,12}){0,2}|insecure-password) {1,20}(?!(?:is|must|not|and|or|in|to) )`,
  ),
  after('stats auth admin:§', /stats auth/, String.raw`stats auth [\w.-]{1,60}:`),
  after('machine example.com login me password §', /machine /, String.raw`machine \S{1,200} login \S{1,100} password `),
  after(
    'neighbor 10.0.0.1 password §',
    /neighbor |-key|key-string/,
    String.raw`neighbor \S{1,60} password (?:\d )?|(?:ospf authentication-key|message-digest-key \d{1,3} md5|key-string) (?:\d )?`,
  ),
  after(
    'rocommunity § 10.0.0.0/8',
    /community/,
    String.raw`(?:\br[ow]community6?|snmp-server community|trapcommunity) {1,9}`,
  ),
  after(
    'createUser jo SHA § AES §',
    /createUser /,
    String.raw`(?<=createUser [^\n]{1,200}) (?:MD5|SHA[\d-]{0,4}|AES[\d-]{0,4}|DES) `,
  ),
  after('10.0.0.1 10.0.0.2 : PSK "§"', /PSK /, String.raw`: (?:PSK|XAUTH|EAP) `),
  after('1 SHA1 HEX:§', /HEX:|ASCII:/, String.raw`\b(?:MD5|SHA\d{1,3}|AES\d{3}) (?:HEX|ASCII):`),
  after('db.example.com:5432:shop:jo:§', /:5432:/, String.raw`:5432:[\w*-]{1,63}:[\w*.@-]{1,63}:`),
  { example: 'netroot=iscsi:jo:§@10.0.0.1', hint: /=iscsi:/, pattern: /(=iscsi:[\w.-]{1,60}:)[^\s@]{1,200}(?=@)/g },
  after(
    'the password for jo is §',
    /pass|pwd|psk|key|secret/i,
    String.raw`(?:passw(?:or)?d|passphrase|\bpwd|\bpsk|(?:_access|_secret|authentication|-server(?: host \S{1,60})?)[_ -]key|(?:enable|username \S{1,60}) secret(?: \d)?)(?: for (?:user )?\S{1,60})?(?: (?:is|was|to|of|set to|changed to))?:{0,2} {1,9}`,
    isPasswordLike,
  ),
  after(
    'using API key §',
    /token|secret|key|credential/i,
    String.raw`(?:token|secret|key|credentials?)(?: (?:is|was|provided:))? `,
    (word) => (/[A-Z]/.test(word) ? looksGenerated(word) : /^[\da-f]{32,48}\W?$/.test(word)),
  ),
];

const IN_COMMANDS: Form[] = [
  {
    example: 'curl -u admin:§ https://example.com',
    hint: / -[uUa]|--(?:proxy-)?user|creds|--auth/,
    pattern:
      /( (?:-[uUa]|--(?:proxy-)?user|--auth(?:-basic)?|--[a-z-]{0,12}creds)[ =]?\\{0,7}["']?[\w$][\w.@|+$\\-]{0,100}[:%])[^\s"'\\]+/g,
    accepts: (password) => !/^\d{1,10}$|^(?:serviceaccount|admin$|node:)/.test(password),
  },
  after(
    'oc create secret generic db --from-literal=dsn=§',
    /--from-literal/,
    String.raw`--from-literal[= ](?:${QUOTE})?[\w.-]{1,253}=`,
  ),
  after(
    'htpasswd -c -B -b users.htpasswd admin §',
    /htpasswd /,
    String.raw`htpasswd (?=(?:-\w{1,5} ){0,3}-\w{0,4}b)(?:(?=(?:-\w{1,5} ){0,3}-\w{0,4}n)(?:-\w{1,5} ){1,4}${ARGUMENT}|(?:-\w{1,5} ){1,4}(?:${ARGUMENT}){2})`,
  ),
  after(
    'mysql -u root -p§ shop',
    /mysql|mariadb|7z/,
    String.raw`(?:mysql\w{0,5}|mariadb[\w-]{0,6}|7za?) (?:[^\n|;&]{0,200}? )?-p`,
  ),
  after('openssl pkcs12 -export -passout pass:§', /pass:/, String.raw` -\w{0,9}pass\w{0,4} (?:${QUOTE})?pass:`),
  after(
    'mc alias set store https://s3.example.com me §',
    /mc (?:alias|config|admin)/,
    String.raw`mc (?:(?:alias set|config host add) (?:${ARGUMENT}){3}|admin user add (?:${ARGUMENT}){2})`,
  ),
  after(
    'rabbitmqctl add_user jo §',
    /rabbitmqctl/,
    String.raw`rabbitmqctl (?:add_user|change_password|authenticate_user) ${ARGUMENT}`,
  ),
  after('vault operator unseal §', /vault /, String.raw`vault (?:operator unseal|login) `, isPasswordLike),
  after(
    'aws configure set aws_secret_access_key §',
    / set /,
    String.raw`(?:configure|config) set [^\n|;&]{0,80}?(?:_key|[Tt]oken|[Pp]assword|[Ss]ecret) `,
  ),
  {
    example: 'echo § | podman login -u me --password-stdin',
    hint: /(?:echo|printf) /,
    pattern:
      /((?:echo|printf) (?:-n )?["']?)[^\n|"']{1,200}?(?=["']? ?\| ?(?:sudo )?(?:[^\n|]{0,200}--(?:password-)?stdin|chpasswd|cryptsetup|clevis|kinit|sudo -S|base64(?! -\w*d| --d)))/g,
    accepts: isValue,
  },
];

/** The last resort: a value that looks the part, a few words after any mention of a credential. */
const NEARBY: Form[] = [
  after(
    'anytool -u jo -p §',
    / -[pP] /,
    String.raw` -[uU] \S{1,100} (?:-\w{1,9} (?:${ARGUMENT})?){0,2}-[pP] `,
    isPasswordLike,
  ),
  after(
    'QUAY_ROBOT=§',
    /=/,
    String.raw`(?:\b[A-Z][A-Z\d_]{1,60}|--[a-z][\w.-]{1,60})(?<!ID|-id|HASH|hash|NAME|name|VERSION)=`,
    isRandomWord,
  ),
  after(
    'anytool jo:§',
    /[a-z]:\w/,
    String.raw`[\s"'=,][a-z][\w.-]{0,40}(?<!id|hash|sha\d{1,3})(?::[a-z]{1,20})?[:,]`,
    isRandomWord,
  ),
  {
    example: 'Unseal Key 1: §',
    hint: /pass|secret|token|key|auth|login|licen[cs]e|credential|user|regist|crypt|<<</i,
    pattern:
      /((?<=[\s"'=:])(?=[\w+~!#$%^&*-]{10})(?<=(?:pass|secret|token|key|auth|login|licen[cs]e|credential|user|register|crypt|<<<)[^\n]{0,80})(?<!(?:id|hash|sum|name|version)\W{1,9}))[A-Za-z\d][\w+~!#$%^&*-]{9,200}=*(?=[\s"',;\\]|$)/gi,
    accepts: isRandomWord,
  },
  after(
    'A password is generated for root@localhost: §',
    /password/i,
    String.raw`password [^\n:=]{1,60}(?:: | = )`,
    isPasswordLike,
  ),
  after(
    'cryptsetup luksAddKey /dev/sda4 <<< §',
    /<<</,
    String.raw`(?:cryptsetup|clevis|kinit|realm join|passwd|login) [^\n]{0,200}<<< ?`,
  ),
];

export const FORMS = [...IN_URLS, ...SHAPES, ...IN_HEADERS_AND_DOCUMENTS, ...IN_COMMANDS, ...IN_SETTINGS, ...NEARBY];
