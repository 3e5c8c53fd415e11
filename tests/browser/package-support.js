import sirv from "sirv";
import { test as base, expect } from "./support.js";

export { expect };

export const test = base.extend({
  /** Stops any request to another host, and fails the test for it. */
  strayRequests: [
    async ({ context }, use) => {
      const urls = [];
      await context.route(
        ({ protocol, hostname }) => protocol.startsWith("http") && hostname !== "127.0.0.1",
        (route) => urls.push(route.request().url()) && route.abort(),
      );
      await use(urls);
      expect(urls).toEqual([]);
    },
    { auto: true },
  ],

  /** Serves a folder on loopback, under a sub-path, and returns its address. */
  serve: ({ listen }, use) =>
    use(async (folder, subPath = "/a/b/") => {
      const files = sirv(folder, { dev: true });
      const origin = await listen((request, response) => {
        if (!request.url.startsWith(subPath)) {
          return response.writeHead(request.url === "/favicon.ico" ? 204 : 404).end();
        }
        request.url = request.url.replace(subPath, "/");
        files(request, response);
      });
      return origin + subPath;
    }),
});

/** Waits for the demo to take steps on the browser's own frames, and clicks it. */
export async function expectDemoToRun(balls) {
  await balls.scrollIntoViewIfNeeded();
  await expect.poll(() => balls.evaluate(({ state }) => state?.steps)).toBeGreaterThan(0);
  await balls.getByText("Click to slow down").click();
  await expect(balls).toHaveAttribute("slow");
}
