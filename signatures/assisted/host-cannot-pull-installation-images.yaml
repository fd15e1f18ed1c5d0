format: 1
id: host-cannot-pull-installation-images
title: A host cannot pull the images that the installation needs
severity: error
explanation: >-
  The host tried the release and installer images before it started. The usual reasons are the pull secret, the proxy, a
  mirror that lacks them, or the mirror's certificate.
remedy: |
  Read the reason on the host: `journalctl -u agent | grep -i pull`
  Try one of the named images there with `podman pull IMAGE`, and correct what it reports.
match:
  error:
    contains: Failed to fetch container images needed for installation
recovered: { contains: All required container images were either pulled successfully }
explains:
  - agent-validations-failing
explainedBy:
  - image-missing-from-mirror
  - image-registry-unreachable
  - image-registry-certificate-rejected
  - image-pull-unauthorized
  - proxy-unreachable
  - proxy-refuses-destination
source: openshift/assisted-service internal/host/validator.go
keywords: [agent-based installer, container-images-available]
examples:
  - name: the pull fails
    expect: match
    paste: |
      Failed to fetch container images needed for installation from mirror.example.com/release@sha256:0a1b. This may be due to a network hiccup.
  - name: the pull works
    expect: no-match
    paste: |
      All required container images were either pulled successfully or no attempt was made to pull them
