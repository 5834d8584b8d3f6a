// Drives examples/web in Chromium. It leaves a screenshot in target/web.png.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { test } from "node:test";

const checkout = process.env.CHECKOUT;
const { chromium } = createRequire(`${checkout}/crates/wasm/`)("playwright-core");
const sample = (name) => readFileSync(`${checkout}/crates/cli/tests/samples/${name}`, "utf8");
const TYPES = { html: "text/html", css: "text/css", js: "text/javascript" };

test("the page, by keyboard, at the width of a small phone", async (t) => {
  const server = createServer(({ url }, response) => {
    if (!existsSync(`.${url}`)) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": TYPES[url.split(".").pop()] });
    response.end(readFileSync(`.${url}`));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  t.after(() => server.close());
  const executablePath = execSync("command -v chromium").toString().trim();
  const browser = await chromium.launch({ executablePath, args: ["--disable-quic"] });
  t.after(() => browser.close());
  const page = await browser.newPage({
    viewport: { width: 320, height: 600 },
    deviceScaleFactor: 2,
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  await page.goto(`http://127.0.0.1:${server.address().port}/index.html`);

  const press = async (keys) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  const paste = async (text) => {
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await press("ControlOrMeta+v");
  };
  const marked = () => page.$$eval("[aria-invalid=true]", (all) => all.map((i) => i.ariaLabel));
  const plan = () => page.$$eval("input", (all) => all.map((i) => i.value || ".").join(""));
  const clash = ["row 1 column 2", "row 3 column 1"];

  await press("Tab ArrowRight 7 2 ArrowDown ArrowDown ArrowLeft");
  assert.match(await page.innerText("#fits"), /row 3 column 1: 1, 3, 4, 5, 6, 7, 8, 9\./);
  await press("2");
  assert.deepEqual(await marked(), clash);
  assert.match(
    await page.innerText("#verdict"),
    /^Plant 2 repeats in bed 1, at row 1 column 2 and/,
  );
  await press("q");
  assert.match(await page.innerText("#problem"), /"q" is not a plant/);
  assert.deepEqual(await marked(), clash);
  await press("Backspace");
  assert.deepEqual(await marked(), []);
  assert.equal(await page.innerText("#verdict"), "The plan is valid.");

  const [valid, repeat] = sample("lines.txt").split("\n");
  for (const [text, expected] of [
    [repeat, repeat],
    [sample("sheet.csv").replaceAll(",", "\t"), valid],
    [sample("framed.ss"), repeat],
    [sample("pasted.txt").split("\n")[0], valid],
    [`${"\t".repeat(8)}\n`.repeat(9).replace(/\n$/, "5"), "5".padStart(81, ".")],
    [`const plots = ${sample("nested.json").replace(/\]\s*\]$/, "],\n]")};`, repeat],
    [sample("sheet.csv"), valid],
    [sample("bands-apart.txt"), repeat],
  ]) {
    await paste(text);
    assert.equal(await plan(), expected);
  }
  assert.deepEqual(await marked(), clash);
  await press("ArrowRight");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  await page.screenshot({ path: `${checkout}/target/web.png` });

  for (const name of ["bad-258.json", "bad-eight-rows.txt", "bad-long-line.txt", "headers.sdk"]) {
    await paste(sample(name));
    assert.match(await page.innerText("#problem"), /^Nothing was pasted/);
    assert.equal(await plan(), repeat);
  }
  assert.deepEqual(errors, []);
});
