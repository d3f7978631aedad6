import { tokensOf } from "../text/tokens.js";

const VAGUE = new Set(
  tokensOf(`careful carefully care attention attentive pay mindful aware thorough thoroughly diligent cautious vigilant better best good
  well great properly correctly right harder try improve quality focus focused think remember keep mind make sure ensure double check
  things thing stuff everything anything something work working job task tasks next time future going forward mistakes mistake errors
  avoid detail details generally general overall stay bit little lot really extra take closer close faster quicker efficient efficiently
  practices practice follow code write writing clean changes doing continue usual went fine smoothly slow down communicate effort`),
);

/** "Be more careful": nothing that an agent could do differently. */
export function saysNothing(rule: string): boolean {
  return !rule.includes("`") && new Set(tokensOf(rule).filter((token) => !VAGUE.has(token))).size < 2;
}
