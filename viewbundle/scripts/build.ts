// Builds each page into one self-contained file: its HTML, with its script and the CSS that it imports inlined.
// The website gets a script, a style sheet and its art as files of their own.
// Usage: node scripts/build.ts [--check] [view] [preview] [site]
import { readFile } from "node:fs/promises";
import { build } from "esbuild";
import { art } from "./art.ts";
import { names, output } from "./output.ts";

const pages = [
  { name: "view", template: "src/index.html", script: "src/main.tsx", file: "dist/catalog.html" },
  {
    name: "preview",
    template: "preview/src/index.html",
    script: "preview/src/main.tsx",
    file: "preview/dist/index.html",
  },
  {
    name: "preview",
    template: "preview/src/sandbox.html",
    script: "preview/src/sandbox.ts",
    file: "preview/dist/sandbox.html",
  },
];

async function bundle(script: string) {
  const { outputFiles } = await build({
    entryPoints: [script],
    outdir: "unwritten",
    write: false,
    bundle: true,
    minify: true,
    format: "esm",
    charset: "utf8",
    legalComments: "none",
    target: ["chrome123", "safari17.5", "firefox120"],
  });
  return (extension: string) => outputFiles.find((f) => f.path.endsWith(extension))?.text.trim() ?? "";
}

async function page(template: string, script: string): Promise<string> {
  const bundled = await bundle(script);
  const html = await readFile(template, "utf8");
  // The replacements are functions so that "$&" and the like in the code stay as they are.
  return html
    .replace(/\n\s+/g, "\n")
    .replace("</body>", () => `<script type="module">${bundled(".js")}</script>\n</body>`)
    .replace("</head>", () => `<style>${bundled(".css")}</style>\n</head>`);
}

for (const { name, template, script, file } of pages) {
  if (names.length === 0 || names.includes(name)) await output(file, await page(template, script));
}

if (names.length === 0 || names.includes("site")) {
  const bundled = await bundle("src/site/main.tsx");
  await output("dist/site.js", bundled(".js"));
  await output("dist/site.css", bundled(".css"));
  await output("dist/art.json", JSON.stringify(art));
}
