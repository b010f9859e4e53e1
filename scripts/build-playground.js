// Bundles the playground's page, so that its renderers are needed only to build.
import { build } from "esbuild";

await build({
  entryPoints: ["playground/main.tsx", "playground/index.html"],
  outdir: "dist/playground",
  bundle: true,
  minify: true,
  format: "esm",
  loader: { ".html": "copy" },
  legalComments: "linked",
  logLevel: "warning",
});
