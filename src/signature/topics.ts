/** What `analyze check` can be asked about. */
export const TOPICS = ['upgrade', 'etcd', 'certificates', 'configuration', 'api'] as const;
