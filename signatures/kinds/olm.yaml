Subscription:
  conditions:
    - { types: [InstallPlanFailed, BundleUnpackFailed, InstallPlanMissing], bad: ['True'] }
    - { types: [ResolutionFailed, CatalogSourcesUnhealthy], bad: ['True'], after: 10 }
  dependsOn:
    - { kind: InstallPlan, name: self.status.installPlanRef.name }
    - { kind: ClusterServiceVersion, name: self.status.currentCSV }
    - { kind: CatalogSource, namespace: '*', name: self.spec.source }
    # Resolution asks every catalog, so any that is down can fail it.
    - { kind: CatalogSource, namespace: '*', inferred: true }

InstallPlan:
  neededBy:
    - { kind: ClusterServiceVersion, name: self.spec.clusterServiceVersionNames }

# In OLM v1 Progressing=True is the steady state. Its reason tells a failure.
ClusterExtension:
  conditions:
    - { types: [Progressing], bad: ['True'], reasons: [Retrying], after: 10 }
    - { types: [Progressing], bad: ['False'], reasons: [Blocked, InvalidConfiguration, ProgressDeadlineExceeded] }
    - { types: [Installed, Available], bad: ['False'], after: 10 }
  look:
    - 'Read its controller: `oc logs -n openshift-operator-controller deploy/operator-controller-controller-manager --tail=100`'

ClusterCatalog:
  conditions:
    - { types: [Progressing], bad: ['True'], reasons: [Retrying], after: 10 }
    - { types: [Progressing], bad: ['False'], reasons: [Blocked] }
    - { types: [Serving], bad: ['False'], reasons: [Unavailable], after: 10 }
  look:
    - 'Read its controller: `oc logs -n openshift-catalogd deploy/catalogd-controller-manager --tail=100`'
