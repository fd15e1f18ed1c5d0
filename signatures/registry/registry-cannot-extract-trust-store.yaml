format: 1
id: registry-cannot-extract-trust-store
title: The image registry does not start, because it may not write its CA trust store
severity: error
explanation: >-
  A newer update-ca-trust makes the directory-hash folder read-only and then writes to it, which only root can do. The
  registry's start command fails at that step.
remedy: |
  Check that the command lacks --output: `oc get deployment image-registry -n openshift-image-registry -o jsonpath='{.spec.template.spec.containers[0].command}'`
  Update to a release that has the fix.
match:
  error:
    log: { namespace: openshift-image-registry }
    contains: [/etc/pki/ca-trust/extracted/pem/directory-hash, Permission denied]
confirm:
  - check: the registry extracts the store in place
    match:
      registry:
        object: { kind: Deployment, namespace: openshift-image-registry, name: image-registry }
      container:
        each: registry.containers()
        where: container.command.exists(c, c.contains('update-ca-trust extract &&'))
        quote: container.command
explains:
  - { kind: ClusterOperator, name: image-registry }
defects: [{ id: OCPBUGS-38842 }]
source: openshift/cluster-image-registry-operator pkg/resource/podtemplatespec.go
examples:
  - name: in the registry
    expect: match
    logs:
      openshift-image-registry/image-registry-6b7f9c8d5-k2x8p/registry: |
        ln: failed to create symbolic link '/etc/pki/ca-trust/extracted/pem/directory-hash/ca-certificates.crt': Permission denied
  - name: in an application
    expect: no-match
    logs:
      shop/web-6b7f9c8d5-k2x8p/web: |
        ln: failed to create symbolic link '/etc/pki/ca-trust/extracted/pem/directory-hash/ca-certificates.crt': Permission denied
