import { Cluster } from '/work/wt-widex/cli/src/operator/cluster.js';
const c = await Cluster.in('/tmp/wide-db', console.error);
await c[process.argv[2]]();
