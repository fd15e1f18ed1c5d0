format: 1
id: proxy-scheme-wrong
title: The proxy is addressed with https:// but speaks plain HTTP
severity: error
explanation: The scheme of `httpsProxy` says how to talk to the proxy itself, and most proxies listen without TLS even for HTTPS sites.
remedy: |
  Confirm that the proxy answers without TLS: `curl -sSI -x http://PROXY_HOST:PORT https://quay.io`
  Change the proxy URL from `https://` to `http://`, also in any `HTTPS_PROXY` variable.
  The settings are in `oc edit proxy cluster`, where a change can reboot the nodes in turn; before an install, in install-config.yaml.
match:
  error:
    oneOf:
      - 'proxyconnect tcp: tls: first record does not look like a TLS handshake'
      - 'proxyconnect tcp: tls: oversized record received'
source: golang/go src/net/http/transport.go
keywords: [HTTPS_PROXY]
examples:
  - name: TLS is spoken to a plain proxy
    expect: match
    paste: 'Get "https://registry.example.com/v2/": proxyconnect tcp: tls: first record does not look like a TLS handshake'
  - name: no proxy is involved
    expect: no-match
    paste: 'Get "https://registry.example.com/v2/": tls: first record does not look like a TLS handshake'
