export { addressOf, fromFragment, LinkError, toFragment } from "../../address/link.js";
export { fragmentIn } from "../../address/text.js";
