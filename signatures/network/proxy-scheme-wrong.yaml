format: 1
id: proxy-scheme-wrong
title: The proxy is addressed with https:// but speaks plain HTTP
severity: error
explanation: The scheme of `httpsProxy` says how to talk to the proxy itself, and most proxies listen without TLS even for HTTPS sites.
remedy: |
  Change the proxy URL from `https://` to `http://`: `oc edit proxy cluster`, or `HTTPS_PROXY` wherever it is set. Changing the Proxy object can reboot the nodes, one at a time.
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
