format: 1
id: configuration-mentions-delete
title: oc-mirror refuses its configuration over the word delete or mirror
severity: error
confidence: possible
explanation: >-
  An ImageSetConfiguration may not have a delete section, nor a DeleteImageSetConfiguration a mirror section. Affected
  builds search the whole text, so an image whose name ends in that word is refused too.
remedy: |
  If the file has the wrong section at its top level, correct its kind. Otherwise use an oc-mirror that has the fix.
match:
  error:
    oneOf: ['delete: is not allowed in ImageSetConfiguration', 'mirror: is not allowed in DeleteImageSetConfiguration']
defects: [{ id: OCPBUGS-56486 }]
source: openshift/oc-mirror v2/internal/pkg/config/load.go
examples:
  - name: the word is found
    expect: match
    paste: |
      2025/03/04 10:00:00  [ERROR]  : delete: is not allowed in ImageSetConfigurationKind
  - name: the kind is unknown
    expect: no-match
    paste: |
      2025/03/04 10:00:00  [ERROR]  : config GVK not recognized: mirror.openshift.io/v1, Kind=ImageSet
