format: 1
id: image-import-blocked-despite-mirror
title: Image streams cannot import from {{ error.registry }}, although it has a mirror
severity: error
explanation: >-
  A mirror set with NeverContactSource marks its source as blocked. Affected releases refuse the import on seeing that mark,
  without trying the mirror.
remedy: |
  Check whether the registry is also blocked on purpose: `oc get image.config.openshift.io cluster -o jsonpath='{.spec.registrySources}'`
  If not, point the image stream at the mirror itself, or update to a release that has the fix.
match:
  error:
    contains: 'forbidden: registry '
    regex: 'forbidden: registry (?<registry>[\w.:-]+) blocked'
confirm:
  - check: a mirror set forbids contact with that registry
    match:
      mirrors:
        object: { kind: [ImageDigestMirrorSet, ImageTagMirrorSet] }
      entry:
        each: mirrors.spec.?imageDigestMirrors.orValue(mirrors.spec.?imageTagMirrors.orValue([]))
        where: entry.source == error.registry && entry.mirrorSourcePolicy == 'NeverContactSource'
        quote: entry.mirrorSourcePolicy
defects: [{ id: OCPBUGS-44432 }]
source: openshift/openshift-apiserver pkg/image/apiserver/importer/importer.go
examples:
  - name: the source has a mirror
    expect: match
    logs:
      openshift-apiserver/apiserver-x7k2p/openshift-apiserver: 'forbidden: registry registry.example.com blocked'
    objects:
      - kind: ImageTagMirrorSet
        metadata: { name: mirrors }
        spec:
          imageTagMirrors:
            - { source: registry.example.com, mirrors: [mirror.example.com], mirrorSourcePolicy: NeverContactSource }
  - name: only another source has one
    expect: no-match
    logs:
      openshift-apiserver/apiserver-x7k2p/openshift-apiserver: 'forbidden: registry registry.example.com blocked'
    objects:
      - kind: ImageTagMirrorSet
        metadata: { name: mirrors }
        spec:
          imageTagMirrors:
            - { source: other.example.com, mirrors: [mirror.example.com], mirrorSourcePolicy: NeverContactSource }
