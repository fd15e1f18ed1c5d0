import { figure } from '../../../dump/quantities.ts';
import type { ClusterSummary } from '../../report.ts';
import { clusterName, operatorOf, readinessOf, releaseOf } from '../view/cluster-wording.ts';
import { markup, type Markup } from './markup.ts';

function healthTile({ what, healthy, total }: ClusterSummary['health'][number]): Markup {
  return markup`<li class="${healthy < total ? 'doubt' : 'good'}"><strong>${figure(healthy)}</strong> of ${figure(total)}<br>${what} healthy
<svg viewBox="0 0 100 4" preserveAspectRatio="none" aria-hidden="true"><rect class="track" width="100" height="4"/><rect width="${total > 0 ? (100 * healthy) / total : 0}" height="4"/></svg></li>`;
}

function nodePoolTable({ nodePools }: ClusterSummary): Markup | false {
  const rows = nodePools.map(
    (pool) => markup`<tr><td>${pool.name}</td><td>${pool.version ?? 'unknown'}</td><td>${readinessOf(pool)}</td></tr>`,
  );
  return rows.length > 0 && markup`<table><tr><th>NodePool</th><th>Version</th><th>Nodes</th></tr>${rows}</table>`;
}

function clusterCard(cluster: ClusterSummary): Markup {
  return markup`<div class="card padded"><h3>${clusterName(cluster)}</h3>
<p class="quiet">${[releaseOf(cluster), cluster.id && `ID ${cluster.id}`, operatorOf(cluster)].filter(Boolean).join(' · ')}</p>
<ul class="tiles">${cluster.health.map(healthTile)}</ul>${nodePoolTable(cluster)}</div>\n`;
}

export function clusterOverview(clusters: ClusterSummary[]): Markup | undefined {
  return clusters.length > 0 ? markup`<div class="clusters">${clusters.map(clusterCard)}</div>` : undefined;
}
