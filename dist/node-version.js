// Plain, old JavaScript: this must run on a Node that cannot even parse the bundle.
export function whyNodeIsTooOld(version) {
  if (parseInt(version, 10) >= 20) return "";
  return (
    "playbook-refine needs Node.js 20 or later, and this is " +
    version +
    ". Upgrade Node; in a workflow, add actions/setup-node before this step."
  );
}
