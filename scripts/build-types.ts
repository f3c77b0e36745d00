// Writes the library's declarations. Checking the code is left to `tsc`.

import { rmSync } from "node:fs";
import ts from "typescript";

const FOLDER = "dist/types";

const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
const { options } = ts.parseJsonConfigFileContent(config, ts.sys, ".");
const emitting = { noEmit: false, noCheck: true, declaration: true, emitDeclarationOnly: true };

rmSync(FOLDER, { recursive: true, force: true });
const { diagnostics } = ts
  .createProgram(["lib/index.ts"], { ...options, ...emitting, rootDir: "lib", outDir: FOLDER })
  .emit();
if (diagnostics.length) throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost(options)));
