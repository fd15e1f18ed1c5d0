/** The kinds that hold key material, with the fields that hold it. The analysis never parses them, and their content is never printed. */
export const SECRET_KINDS: ReadonlyMap<string, readonly string[]> = new Map([
  ['Secret', ['data', 'stringData']],
  ['MachineConfig', ['config']],
  ['ControllerConfig', ['spec']],
  ['OAuthAccessToken', ['authorizeToken', 'refreshToken']],
  ['OAuthAuthorizeToken', ['codeChallenge', 'state']],
  ['UserOAuthAccessToken', ['authorizeToken', 'refreshToken']],
  ['OAuthClient', ['secret', 'additionalSecrets']],
]);

/** A List of such a kind counts too. */
export function isSecretKind(kind: string): boolean {
  return SECRET_KINDS.has(kind.replace(/List$/, ''));
}

/** Whether a resource such as `secrets` or `oauthclient.oauth.openshift.io/console` is of such a kind. */
export function isSecretResource(resource: string): boolean {
  const name = resource.toLowerCase().replace(/s?(?:[./].*)?$/, '');
  return name === 'mc' || [...SECRET_KINDS.keys()].some((kind) => kind.toLowerCase() === name);
}
