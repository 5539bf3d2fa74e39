import { filesOf } from "../../../scripts/serve.mjs";
import { DIST } from "../../../scripts/shell.mjs";

/** Answers requests as a site that has a few pages of its own and a copy of dist/. */
export function authorSite(pages, { mount = "/dist/", headers = {}, intercept } = {}) {
  const files = filesOf(DIST);
  return (request, response) => {
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    if (intercept?.(request, response)) return;
    const path = decodeURIComponent(request.url.split("?")[0]);
    if (path in pages) {
      response.setHeader("Content-Type", "text/html; charset=utf-8");
      response.end(`<!doctype html><title>A course</title>${pages[path]}`);
    } else if (path.startsWith(mount)) {
      request.url = `/${path.slice(mount.length)}`;
      files(request, response);
    } else response.writeHead(path === "/favicon.ico" ? 204 : 404).end();
  };
}
