format: 1
id: packageserver-certificate-not-renewed
title: OLM did not renew the package server's certificate, which has expired
severity: error
explanation: >-
  OLM makes this certificate for two years. Affected releases go by a renewal date in the ClusterServiceVersion's status,
  which can move on while the certificate stays as it is. A wrong clock gives the same message.
remedy: |
  Check the dates: `oc get secret packageserver-service-cert -n openshift-operator-lifecycle-manager -o jsonpath='{.data.tls\.crt}' | base64 -d | openssl x509 -noout -dates`
  If it has expired, delete it so that OLM issues a new one: `oc delete secret packageserver-service-cert -n openshift-operator-lifecycle-manager`
  Update to a release that has the fix.
match:
  error:
    oneOf: [found the serving cert not active, found the CA cert is not active]
    where: error.text.contains('packageserver') || error.name == 'packageserver'
explains:
  - { kind: ClusterOperator, name: operator-lifecycle-manager-packageserver }
defects:
  - id: OCPBUGS-25341
    aliases: [OCPBUGS-36138, OCPBUGS-36813, OCPBUGS-36949, OCPBUGS-38254]
    component: operator-lifecycle-manager
    fixes:
      - { branch: main, since: '4.17', date: '2024-06-24', release: '4.17.0' }
      - { branch: '4.16', date: '2024-06-27', release: '4.16.2' }
      - { branch: '4.15', date: '2024-07-11', release: '4.15.23' }
      - { branch: '4.14', date: '2024-08-07', release: '4.14.35' }
      - { branch: '4.13', date: '2024-09-12', earliest: '4.13.50', release: '4.13.51' }
source: openshift/operator-framework-olm staging/operator-lifecycle-manager/pkg/controller/operators/olm/apiservices.go
examples:
  - name: the package server
    expect: match
    paste: |
      ClusterServiceVersion openshift-operator-lifecycle-manager/packageserver observed in phase Failed with reason: APIServiceResourceIssue, message: found the serving cert not active
  - name: its rollout is slow
    expect: no-match
    paste: |
      ClusterServiceVersion openshift-operator-lifecycle-manager/packageserver observed in phase Failed with reason: InstallCheckFailed, message: install timeout
