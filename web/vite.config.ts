import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import staticWords from "./src/generated/static-words.json" with { type: "json" };
import { READER, SHARED } from "./src/offline/pictures";

type Key = keyof typeof staticWords.en;

/** Fills `{key}` in the HTML from the catalogues. A failure is told in every language at once. */
function words(): Plugin {
  const inEveryLanguage = (key: Key) =>
    Object.entries(staticWords)
      .map(([tag, messages]) => `<p lang="${tag}">${messages[key]}</p>`)
      .join("");
  const fill = (_: string, key: Key) => (key.startsWith("app-") ? staticWords.en[key] : inEveryLanguage(key));
  return { name: "words", transformIndexHtml: (html) => html.replace(/\{([a-z-]+)\}/g, fill) };
}

/** Lets the game's wasm download beside the script, which would otherwise have to run first. */
function preloadWasm(): Plugin {
  const attrs = (name: string) => ({ rel: "preload", as: "fetch", crossorigin: true, href: `./${name}` });
  return {
    name: "preload-wasm",
    transformIndexHtml: (_, { bundle = {} }) =>
      Object.keys(bundle)
        .filter((name) => name.includes("page_bg"))
        .map((name) => ({ tag: "link", attrs: attrs(name), injectTo: "head" })),
  };
}

export default defineConfig({
  // Relative paths let the site work from any folder.
  base: "./",
  build: { assetsInlineLimit: 0, modulePreload: { polyfill: false } },
  plugins: [
    words(),
    preloadWasm(),
    VitePWA({
      // A new version waits until src/updates.ts finds a moment between games.
      registerType: "prompt",
      injectRegister: false,
      strategies: "injectManifest",
      srcDir: "src/offline",
      filename: "sw.ts",
      injectManifest: {
        globPatterns: ["**/*.{html,js,css,wasm,svg}"],
        // Races and clubs need their server anyway.
        globIgnores: [`**/${READER}*`, "**/online_bg*"],
        maximumFileSizeToCacheInBytes: 4 << 20,
        rollupFormat: "iife",
      },
      manifest: {
        name: `${staticWords.en["app-name"]} ${staticWords["zh-CN"]["app-name"]}`,
        short_name: staticWords.en["app-name"],
        description: staticWords.en["app-description"],
        display: "standalone",
        background_color: "#f5f4f0",
        theme_color: "#f5f4f0",
        share_target: {
          action: SHARED,
          method: "POST",
          enctype: "multipart/form-data",
          params: { text: "text", files: [{ name: "picture", accept: ["image/*"] }] },
        },
        icons: [
          { src: "icon.svg", sizes: "any", type: "image/svg+xml" },
          { src: "icon-192.png", sizes: "192x192", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png", purpose: "any maskable" },
        ],
      },
    }),
  ],
});
