// Builds wasm/ and dist/. `npm run build -- dev` takes Cargo's unoptimised profile in place of `small`.

import { execFileSync } from "node:child_process";
import { copyFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const TARGET = "wasm32-unknown-unknown";
const profile = process.argv[2] ?? "small";
process.chdir(fileURLToPath(new URL(".", import.meta.url)));

/**
 * @param {string} program
 * @param {string[]} args
 */
function run(program, ...args) {
  try {
    return execFileSync(program, args, { stdio: ["ignore", "pipe", "inherit"], encoding: "utf8" });
  } catch (error) {
    const { stdout, message } = /** @type {Error & { stdout?: string }} */ (error);
    console.error(stdout || message);
    process.exit(1);
  }
}

/** @type {{ target_directory: string }} */
const { target_directory: target } = JSON.parse(run("cargo", "metadata", "--format-version", "1", "--no-deps"));
const module = join(target, TARGET, profile === "dev" ? "debug" : profile, "sudocube_js.wasm");

// Techniques, rules and the reader register themselves, and this linker drops each object file that nothing calls into.
const whole = ["techniques", "rules", "dsl", "formats"].map((it) => `--config=profile.${profile}.package.sudocube-${it}.codegen-units=1`);
run("cargo", "build", "--locked", "--profile", profile, "--target", TARGET, ...whole);
for (const folder of ["wasm", "dist"]) rmSync(folder, { recursive: true, force: true });
run("cargo", "run", "--locked", "--example", "bindgen", "--features", "bindgen", "--", module, "wasm");
run(process.execPath, "node_modules/typescript/bin/tsc");
for (const name of ["LICENSE-MIT", "LICENSE-APACHE", "LICENSE-FONT"]) copyFileSync(join("../..", name), name);
copyFileSync("../../docs/javascript.md", "README.md");
