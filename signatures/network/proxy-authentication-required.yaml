format: 1
id: proxy-authentication-required
title: The HTTP proxy demands credentials that it did not get
severity: error
explanation: The proxy answered 407. Its URL has no user and password, they are out of date, or special characters in them are not percent-encoded.
remedy: |
  Try the credentials from the host that reports this: `curl -sSI -x PROXY_URL --proxy-user USER https://quay.io`
  Put valid, percent-encoded ones into the proxy URLs. If the destination is internal, add it to `noProxy` instead.
  The settings are in `oc edit proxy cluster`, where a change can reboot the nodes in turn; before an install, in install-config.yaml.
match:
  error:
    contains: Proxy Authentication Required
source: golang/go src/net/http/transport.go
keywords: [HTTP 407]
examples:
  - name: the proxy answers 407
    expect: match
    paste: 'pinging container registry registry.example.com: Get "https://registry.example.com/v2/": Proxy Authentication Required'
  - name: the registry wants credentials
    expect: no-match
    paste: 'reading manifest 1.0 in registry.example.com/shop/web: unauthorized: authentication required'
