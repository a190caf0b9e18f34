// The extension, against stand-ins for VS Code and its client of language servers.

import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { transformSync } from "esbuild";

const read = (path) => readFileSync(join(import.meta.dirname, "..", path), "utf8");

test("it claims no file by its name", () => {
  const [language] = JSON.parse(read("package.json")).contributes.languages;
  assert.deepEqual(Object.keys(language), ["id", "aliases", "configuration"]);
});

test("the grammar has every reserved word of the language", () => {
  const reserved = read("../../dsl/src/grammar.pest").match(/^reserved = @\{([^}]*)/m)[1].match(/(?<=\^")\w+/g);
  const known = read("grammar.json").split(/[|()]/);
  assert.ok(reserved.length > 20);
  assert.deepEqual(reserved.filter((word) => !known.includes(word.toLowerCase())), []);
});

test("it takes just the scripts under a marked folder, and starts the server", async (context) => {
  const folder = mkdtempSync(join(tmpdir(), "sudocube-vscode-"));
  context.after(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, "marked"));
  writeFileSync(join(folder, "marked/.sudocube"), "");
  const files = ["hello.pas", "marked/a.pas", "marked/deep/B.PAS", "marked/notes.txt"];
  const documents = files.map((name) => ({ name, uri: { scheme: "file", fsPath: join(folder, name) } }));
  const done = [];
  const standIns = {
    vscode: {
      languages: { setTextDocumentLanguage: (document, language) => done.push(`${document.name}: ${language}`) },
      workspace: {
        textDocuments: documents.slice(0, 2),
        onDidOpenTextDocument: (listener) => documents.forEach(listener),
        onDidCloseTextDocument: () => {},
        getConfiguration: () => ({ get: () => "my-sudocube" }),
      },
    },
    "vscode-languageclient/node": {
      LanguageClient: function (_id, _name, server) {
        this.start = async () => done.push(`${server.command} ${server.args}`);
      },
    },
  };
  const module = {};
  const require = (name) => standIns[name] ?? createRequire(import.meta.url)(name);
  runInNewContext(transformSync(read("extension.ts"), { loader: "ts", format: "cjs" }).code, { module, require });
  await module.exports.activate({ subscriptions: [] });
  assert.deepEqual(done, ["marked/a.pas: sudocube", "marked/deep/B.PAS: sudocube", "my-sudocube lsp"]);
});
