format: 1
id: route-host-already-claimed
title: A route's host already belongs to another route
severity: warning
explanation: A router gives each host to the oldest route that asks for it, and by default to one namespace only. This route was rejected and gets no traffic.
remedy: |
  Find the other route: `oc get routes.route.openshift.io -A --field-selector spec.host={{ route.spec.host }}`
  Give one of them another host. To share a host by path between namespaces that trust each other, set the IngressController's `routeAdmission.namespaceOwnership` to `InterNamespaceAllowed`.
match:
  route:
    any:
      - object: { kind: Route }
        where: route.status.ingress.exists(i, i.conditions.exists(c, c.?reason.orValue('') == 'HostAlreadyClaimed'))
        quote: route.status.ingress.filter(i, i.conditions.exists(c, c.?reason.orValue('') == 'HostAlreadyClaimed'))[0].conditions[0].message
      - contains: HostAlreadyClaimed
source: openshift/router pkg/router/controller/unique_host.go
examples:
  - name: an older route has the host
    expect: match
    objects:
      - kind: Route
        metadata: { name: web, namespace: shop }
        apiVersion: route.openshift.io/v1
        spec:
          host: web.example.com
        status:
          ingress:
            - routerName: default
              conditions:
                - type: Admitted
                  status: 'False'
                  reason: HostAlreadyClaimed
                  message: a route in another namespace holds web.example.com and is older than web
  - name: the route is described
    expect: match
    paste: 'rejected by router default: HostAlreadyClaimed (5 minutes ago)'
  - name: the route is admitted
    expect: no-match
    objects:
      - kind: Route
        metadata: { name: web, namespace: shop }
        apiVersion: route.openshift.io/v1
        spec:
          host: web.example.com
        status:
          ingress:
            - routerName: default
              conditions:
                - type: Admitted
                  status: 'True'
