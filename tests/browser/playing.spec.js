// The figures that take more than a slider.

import { drawsIn, expect, probed, runFrames, test } from "./support.js";

const summary = (page) => page.getByRole("img").getAttribute("aria-label");
/** A summary of this moment, not of the last second. */
const pauseAndRead = async (page) => {
  await page.getByRole("button", { name: "Pause" }).click();
  return summary(page);
};
const paddleY = (page) =>
  page.locator("timestep-pong").evaluate(({ model }) => model.liveCourt()[2]);

test("dragging along the chart moves the cursor", async ({ host, page }) => {
  await host("<timestep-peaks></timestep-peaks>");
  const { x, y, width } = await page.getByRole("img").boundingBox();
  await page.mouse.move(x + width / 2, y + 100);
  await page.mouse.down();
  await page.mouse.move(x + width + 50, y + 100);
  await expect(page.getByRole("slider")).toHaveValue("240");
  await page.getByRole("slider").fill("12.5");
  await expect(page.getByRole("status")).toHaveText(/orange peaks at 83.2 and green at 65.2/);
});

test("the accumulator steps, scrubs and lights the running line", async ({ host, page }) => {
  await host("<timestep-accumulator></timestep-accumulator>");
  const running = page.locator("[aria-current=true]");
  await expect(running).toHaveText(["accumulator += seconds;"]);
  await page.getByRole("button", { name: "Next" }).click();
  await expect(running).toContainText(["while", "step(STEP)", "accumulator -= STEP"]);
  expect(await summary(page)).toContain("14 ms given = 1 × 10 ms + 4 ms waiting");
  await page.getByRole("slider", { name: "Time" }).fill("4");
  await page.getByRole("button", { name: "Back" }).click();
  expect(await summary(page)).toContain("Frame 2 adds its 5 ms");
});

test("dragging a frame's end makes it longer", async ({ host, page }) => {
  await host("<timestep-accumulator></timestep-accumulator>");
  const { x, y } = await page.getByRole("img").boundingBox();
  const atMs = (ms) => x + 12 + (612 * ms) / 90;
  await page.mouse.move(atMs(14), y + 50);
  await page.mouse.down();
  await page.mouse.move(atMs(37), y + 50, { steps: 5 });
  expect(await summary(page)).toContain("37 ms given = 3 × 10 ms + 7 ms waiting");
});

test("a dragged figure draws once a frame, and misses no motion", async ({ host, page }) => {
  await host("<timestep-jump></timestep-jump>");
  const figure = page.locator("timestep-jump");
  await figure.getByRole("slider").fill("20");
  expect(await drawsIn(figure, 1)).toBe(0);
  expect(await drawsIn(figure, 10)).toBe(10);
});

test("a slider redraws without waiting for a frame", async ({ host, page }) => {
  await host("<timestep-spiral></timestep-spiral>");
  const drawn = await page.getByRole("slider").evaluate((slider) => {
    probe.drawnText.clear();
    slider.value = 16;
    slider.dispatchEvent(new Event("input"));
    return [...probe.drawnText].join();
  });
  expect(drawn).toContain("Last frame: 480 ms");
});

test("a runaway loop leaves the page alive", async ({ host, page }) => {
  await host("<timestep-ticks></timestep-ticks>");
  await page.getByLabel("Tick wraps first").check();
  await runFrames(page, 8, 250);
  expect(await pauseAndRead(page)).toMatch(/Plain loop: Stuck.*Mended loop: 100 steps a second/);
});

for (const [how, letGo] of Object.entries({
  "losing the focus": (element) => element.shadowRoot.activeElement.blur(),
  "moving the figure": (element) => document.body.append(element),
})) {
  test(`${how} releases a held key`, async ({ host, page }) => {
    await host("<timestep-pong></timestep-pong>");
    await page.keyboard.press("Tab");
    await page.keyboard.down("ArrowUp");
    await runFrames(page, 6);
    await page.locator("timestep-pong").evaluate(letGo);
    await runFrames(page, 3);
    const y = await paddleY(page);
    expect(y).toBeLessThan(90);
    await runFrames(page, 6);
    expect(await paddleY(page)).toBe(y);
  });
}

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 800 } });

  test("a game is played, and four replays end on its hash", async ({ host, page }) => {
    await host("<timestep-pong paused></timestep-pong>");
    const touch = await page.context().newCDPSession(page);
    await touch.send("Input.dispatchTouchEvent", {
      type: "touchStart",
      touchPoints: [{ x: 60, y: 225 }],
    });
    await expect.poll(() => probed(page, "pendingFrames")).toBe(1);
    await runFrames(page, 300);
    expect(await paddleY(page)).toBe(180);
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });

    await page.getByRole("button", { name: "Stop and replay" }).tap();
    const text = await summary(page);
    const [, hash] = text.match(/Hash (\w{8})/);
    expect(text.match(new RegExp(`Fixed: \\S+ ${hash}`, "g"))).toHaveLength(4);
  });
});
