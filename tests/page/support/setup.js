import { serveSite } from "./serve.js";

export default async function setup() {
  const site = await serveSite();
  process.env.SITE_URL = site.url;
  return site.close;
}
