import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, normalize } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const DIST = fileURLToPath(new URL("../../dist", import.meta.url));

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

export interface Site {
  /** Ends in a slash. */
  url: string;
  /** The path of each request so far, within the site. */
  requests: string[];
  close(): Promise<void>;
}

export interface SiteOptions {
  /** The folder to serve, which may be changed while the server runs. */
  folder?: string;
  /** Files to serve instead, by path. */
  files?: Record<string, string | Uint8Array>;
  headers?: Record<string, string>;
  types?: Record<string, string>;
  gzip?: boolean;
  /** Where a path is redirected to. The site's folder is the empty path. */
  redirects?: Record<string, string>;
}

/** A static host on a free local port. It serves under a sub-path, as course sites do. */
export async function serve(options: SiteOptions = {}): Promise<Site> {
  const base = "/course/puzzles/";
  const zipped = new Map<string, Buffer>();
  const requests: string[] = [];
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://localhost");
    requests.push(pathname.slice(base.length));
    const redirect = options.redirects?.[pathname.slice(base.length)];
    if (redirect) return void response.writeHead(302, { location: base + redirect }).end();
    const path = pathname.slice(base.length) + (pathname.endsWith("/") ? "index.html" : "");
    const file = join(options.folder ?? DIST, normalize(`/${path}`));
    let body = options.files?.[path] ?? (await readFile(file).catch(() => undefined));
    if (!pathname.startsWith(base) || body === undefined) return void response.writeHead(404).end();
    const type = { ...TYPES, ...options.types }[extname(path)] ?? "application/octet-stream";
    if (options.gzip) {
      body = zipped.get(path) ?? gzipSync(body, { level: 9 });
      zipped.set(path, body as Buffer);
      response.setHeader("content-encoding", "gzip");
    }
    response.writeHead(200, { "content-type": type, ...options.headers }).end(body);
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}`,
    requests,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
