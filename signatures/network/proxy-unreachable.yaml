format: 1
id: proxy-unreachable
title: The HTTP proxy cannot be reached
severity: error
explanation: The connection to the configured proxy fails before any request is sent. The proxy is down, its address is wrong, or a firewall is in the way; the site named in the message is not at fault.
remedy: |
  Try the proxy at the address after `dial tcp`, from the host that reports this: `curl -sSI -x PROXY_URL https://quay.io`
  If that address is wrong, correct it. If the destination is internal, add it to `noProxy`.
  The settings are in `oc edit proxy cluster`, where a change can reboot the nodes in turn; before an install, in install-config.yaml.
match:
  error:
    contains: 'proxyconnect tcp: dial tcp'
    regex: 'proxyconnect tcp: dial tcp(?! (?:127\.0\.0\.1|\[::1\]):809\d).{0,200}(?:i/o timeout|connection refused|no route to host|no such host|network is unreachable|connection timed out)'
links:
  - https://github.com/openshift/hive/blob/02d6da1828c79a4af90dbda74998fad59ab69b2c/config/configmaps/install-log-regexes-configmap.yaml
keywords: [HTTPS_PROXY, squid]
examples:
  - name: the proxy refuses connections
    expect: match
    paste: 'Get "https://registry.example.com/v2/": proxyconnect tcp: dial tcp 192.0.2.80:3128: connect: connection refused'
  - name: an obfuscated address times out
    expect: match
    paste: 'Get "https://registry.example.com/v2/": proxyconnect tcp: dial tcp x-ipv4-0000000007-x:3128: i/o timeout'
  - name: a hosted control plane's tunnel sidecar is starting
    expect: no-match
    paste: 'Get "https://idp.example.com/": proxyconnect tcp: dial tcp 127.0.0.1:8092: connect: connection refused'
