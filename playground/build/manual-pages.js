// A Vite plugin: importing a page of docs/ gives its HTML, with links that lead to `#manual/PAGE/HEADING`.

import { basename } from "node:path";
import { Marked } from "marked";
import { gfmHeadingId } from "marked-gfm-heading-id";

/** @param {string} page @param {string} markdown */
function moduleOf(page, markdown) {
  /** @type {string[]} */
  const images = [];
  const marked = new Marked(gfmHeadingId({ prefix: "manual-" }), {
    walkTokens(token) {
      if (token.type === "image") token.href = `@image${images.push(token.href) - 1}`;
    },
    renderer: {
      link({ href, tokens }) {
        const words = this.parser.parseInline(tokens);
        if (/^https?:/.test(href)) return `<a href="${encodeURI(decodeURI(href))}" target="_blank" rel="noreferrer">${words}</a>`;
        const place = href.match(/^(?:([\w-]+)\.md)?(?:#([^"]+))?$/);
        // The site has no other file of the repository.
        if (!place) return words;
        return `<a href="#manual/${place[1] ?? page}/${place[2] ?? ""}">${words}</a>`;
      },
    },
  });
  const html = marked.parse(markdown, { async: false });
  return [
    ...images.map((file, index) => `import image${index} from ${JSON.stringify(`./${file}?url`)};`),
    `const images = [${images.map((_, index) => `image${index}`)}];`,
    `export default ${JSON.stringify(html)}.replace(/@image(\\d+)/g, (_, index) => images[index]);`,
  ].join("\n");
}

/** @type {import("vite").Plugin} */
export const manualPages = {
  name: "manual-pages",
  transform: (markdown, file) => (file.endsWith(".md") ? { code: moduleOf(basename(file, ".md"), markdown), map: null } : null),
};
