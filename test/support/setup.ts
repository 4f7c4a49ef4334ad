import { makeReady } from "../../lint/dev/make-ready.js";
import { provideTools } from "./tools.ts";

export default async function setup() {
  await makeReady();
  provideTools();
}
