format: 1
id: install-release-image-not-pulled
title: The bootstrap machine cannot download the release image
severity: critical
confidence: possible
explanation: >-
  Nothing starts without it. The pull secret, mirror rules, trust bundle or proxy in install-config.yaml is wrong, or
  the machine has no route to the registry.
remedy: |
  Read the pull error on the bootstrap machine: `journalctl -b -u release-image -u node-image-pull`
  Correct `pullSecret`, `imageDigestSources`, `additionalTrustBundle` or `proxy`, and install again.
match:
  error:
    contains: The bootstrap machine failed to download the release image
explains:
  - install-bootstrap-timed-out
explainedBy:
  - image-pull-unauthorized
  - image-registry-unreachable
  - image-registry-certificate-rejected
  - image-missing-from-mirror
  - image-not-in-registry
  - proxy-refuses-destination
  - proxy-unreachable
  - proxy-authentication-required
source: openshift/installer pkg/gather/service/analyze.go
examples:
  - name: the installer's analysis
    expect: match
    paste: ERROR The bootstrap machine failed to download the release image
  - name: a later stage failed
    expect: no-match
    paste: ERROR The bootkube service failed at stage "cb-bootstrap"
