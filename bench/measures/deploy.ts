// Builds each design as Vercel would, into FOLDER/<design>. It runs in a process of its own, since the builder is noisy.
// Usage: tsx bench/measures/deploy.ts FOLDER

import { cpSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { download, glob, type NodejsLambda } from "@vercel/build-utils";
import { build } from "@vercel/node";
import { buildSync } from "esbuild";

const ENTRY = "api/plan.ts";
const [, , folder = ""] = process.argv;

async function deploy(name: string, workPath: string, config: object = {}): Promise<void> {
  const { output } = await build({
    files: await glob("api/**", workPath),
    entrypoint: ENTRY,
    workPath,
    repoRootPath: workPath,
    // An empty command skips the install.
    config: { ...config, functions: { [ENTRY]: { installCommand: "" } } },
    meta: { skipDownload: true },
  });
  await download((output as NodejsLambda).files ?? {}, join(folder, name));
  rmSync(workPath, { recursive: true });
}

const [ours, peer] = [join(folder, "tripwright-source"), join(folder, "peer-source")];
for (const path of ["api", "lib", "dist/guide", "dist/node", "package.json", "tsconfig.json"])
  cpSync(path, join(ours, path), { recursive: true });
symlinkSync(resolve("node_modules"), join(ours, "node_modules"), "junction");
await deploy("tripwright", ours, JSON.parse(readFileSync("vercel.json", "utf8")).functions[ENTRY]);

cpSync("bench/peer", peer, { recursive: true });
await deploy("peer", peer);

// Tripwright's build bundles it. The peer's owner could do the same, so that is measured too.
cpSync("bench/peer/package.json", join(folder, "bundled-peer/package.json"));
buildSync({
  entryPoints: [join("bench/peer", ENTRY)],
  outdir: join(folder, "bundled-peer/api"),
  bundle: true,
  minify: true,
  format: "esm",
  platform: "node",
  banner: { js: 'import{createRequire as requireFrom}from"node:module";const require=requireFrom(import.meta.url);' },
});
