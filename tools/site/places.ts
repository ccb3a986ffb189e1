/** These scripts run in the project's folder. */
import { resolve } from "node:path";

export const SOURCE = resolve("src/frontends/web");
export const BUILD = resolve("build/web");
export const SITE = `${BUILD}/site`;
