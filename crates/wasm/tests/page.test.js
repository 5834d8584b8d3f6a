// Drives examples/web in Chromium and in Firefox. It leaves a screenshot in target/web.png.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { after, before, describe, test } from "node:test";
import { inspect } from "node:util";
import { FORMS } from "./forms.js";

const checkout = process.env.CHECKOUT;
const puppeteer = createRequire(`${checkout}/crates/wasm/`)("puppeteer-core");
const sample = (name) => readFileSync(`${checkout}/crates/cli/tests/samples/${name}`, "utf8");
const onPath = (command) => execSync(`command -v ${command}`).toString().trim();
const TYPES = { html: "text/html", css: "text/css", js: "text/javascript" };
// Chromium's sandbox does not start as root.
const AS_ROOT = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
const BROWSERS = {
  Chromium: {
    executablePath: onPath("chromium"),
    args: ["--disable-quic", "--disable-component-update", ...AS_ROOT],
  },
  Firefox: { executablePath: onPath("firefox-esr"), browser: "firefox" },
};
const [VALID, REPEAT] = sample("lines.txt").replaceAll("0", ".").split("\n");
const EMPTY = ".".repeat(81);
const CLASH = ["row 1 column 2", "row 3 column 1"];
const linkTo = (plan) => `#plan=${plan.replaceAll(".", "0")}`;
const cells = (plan) => rows(plan).map((row) => [...row].join("\t").replaceAll(".", ""));
const rows = (plan) => plan.match(/.{9}/g);
const nested = (plan) => rows(plan).map((row) => [...row].map((plot) => Number(plot) || 0));

// A query sets the page's script policy.
const server = createServer((request, response) => {
  const { pathname, searchParams } = new URL(request.url, "http://127.0.0.1");
  if (!existsSync(`.${pathname}`)) return response.writeHead(404).end();
  if (searchParams.has("scripts")) {
    response.setHeader("content-security-policy", `script-src ${searchParams.get("scripts")}`);
  }
  response.writeHead(200, { "content-type": TYPES[pathname.split(".").pop()] });
  response.end(readFileSync(`.${pathname}`));
});
await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
server.unref();
const site = `http://127.0.0.1:${server.address().port}`;

/** What a gardener can do and see. */
function gardener(page) {
  const press = async (keys) => {
    for (const key of keys.split(" ")) {
      const [, control, main] = key.match(/^(Control\+)?(.*)/);
      if (control) await page.keyboard.down("Control");
      await page.keyboard.press(main);
      if (control) await page.keyboard.up("Control");
    }
  };
  return {
    page,
    press,
    /** Loads the page anew, as in a fresh tab. */
    async open(hash = "") {
      await page.goto("about:blank");
      await page.goto(`${site}/index.html${hash}`);
      await page.waitForSelector("input");
    },
    /** Whether all of a part lies within the window. */
    inView: (id) =>
      page.$eval(`#${id}`, (part) => {
        const { top, bottom, height } = part.getBoundingClientRect();
        return height > 0 && top >= 0 && bottom <= innerHeight + 1;
      }),
    /** Through the real clipboard, from a text box that is there only meanwhile. */
    async paste(text) {
      await page.evaluate((value) => {
        const box = Object.assign(document.createElement("textarea"), { value });
        document.body.append(box);
        box.focus({ preventScroll: true });
        box.select();
      }, text);
      await press("Control+c");
      await page.evaluate(() => {
        document.querySelector("textarea").remove();
        document.querySelector("[tabindex='0']").focus({ preventScroll: true });
      });
      await press("Control+v");
    },
    /** A paste or a drop that no driver can make for real. Without text, it is a picture. */
    transfer: (type, text) =>
      page.evaluate(
        ([type, text]) => {
          const data = new DataTransfer();
          if (text) data.setData("text/plain", text);
          else data.items.add(new File([""], "plan.png", { type: "image/png" }));
          const event = new Event(type, { bubbles: true, cancelable: true });
          Object.assign(event, { clipboardData: data, dataTransfer: data });
          document.activeElement.dispatchEvent(event);
        },
        [type, text],
      ),
    marked: () => page.$$eval("[aria-invalid=true]", (all) => all.map((i) => i.ariaLabel)),
    plan: () => page.$$eval("input", (all) => all.map((i) => i.value || ".").join("")),
    text: (id) => page.$eval(`#${id}`, (part) => part.textContent),
    shows: (id) => page.$eval(`#${id}`, (part) => !part.hidden),
    stored: () => page.evaluate(() => localStorage.getItem("valid-plan:last").replaceAll("0", ".")),
    async newTab(hash) {
      const tab = gardener(await page.browserContext().newPage());
      await tab.open(hash);
      return tab;
    },
  };
}

for (const [name, options] of Object.entries(BROWSERS)) {
  describe(name, () => {
    let browser;
    before(async () => {
      browser = await puppeteer.launch(options);
    });
    after(() => browser.close());

    /** By default, at the width of a small phone. */
    const onPage = (title, steps, viewport = { width: 320, height: 640 }) =>
      test(title, async (t) => {
        // A context of its own has stored nothing.
        const context = await browser.createBrowserContext();
        const page = await context.newPage();
        await page.setViewport({ ...viewport, deviceScaleFactor: 2 });
        t.after(() => context.close());
        const errors = [];
        page.on("pageerror", (error) => errors.push(error));
        const doings = gardener(page);
        await doings.open();
        await steps(doings);
        assert.deepEqual(errors, []);
      });

    onPage("typing, at once", async ({ press, marked, text }) => {
      await press("ArrowRight 7 2 ArrowDown ArrowDown ArrowLeft");
      assert.match(await text("fits"), /row 3 column 1: 1, 3, 4, 5, 6, 7, 8, 9\./);
      await press("2");
      assert.deepEqual(await marked(), CLASH);
      assert.match(
        await text("verdict"),
        /^Plant 2 repeats in the top left bed, at row 1 column 2 and/,
      );
      await press("q");
      assert.match(await text("problem"), /"q" is not a plant/);
      assert.deepEqual(await marked(), CLASH);
      await press("Backspace");
      assert.deepEqual(await marked(), []);
      assert.equal(await text("verdict"), "The plan is valid.");
    });

    onPage("Alt+Left is left to the browser", async ({ page, text }) => {
      const key = { key: "ArrowLeft", altKey: true, cancelable: true };
      const send = (key) => document.activeElement.dispatchEvent(new KeyboardEvent("keydown", key));
      assert.equal(await page.evaluate(send, key), true);
      assert.match(await text("fits"), /row 1 column 1/);
    });

    onPage("reloading, and links", async ({ page, open, press, plan, text }) => {
      await press("3 ArrowDown 4");
      const typed = await plan();
      await page.reload();
      await page.waitForSelector("input");
      await page.click("#undo");
      assert.equal(await plan(), typed);
      assert.equal(typed, "3........4".padEnd(81, "."));
      const link = await page.$eval("#link", (link) => link.hash);
      assert.equal(link, `#plan=${typed.replaceAll(".", "0")}`);

      // People have stored links like this one. Its form must never change.
      const stored = `#plan=${"020000009".padEnd(81, "0")}`;
      await open(stored);
      assert.equal(await plan(), ".2......9".padEnd(81, "."));
      await page.evaluate((hash) => location.assign(hash), stored.slice(0, -1));
      await page.waitForSelector("#problem:not(:empty)");
      assert.match(await text("problem"), /link is damaged/);
    });

    onPage("undo", async ({ page, press, paste, plan }) => {
      await press("3 4 Control+z");
      assert.equal(await plan(), "3".padEnd(81, "."));
      await paste(VALID);
      await paste(REPEAT);
      await press("Control+z");
      assert.equal(await plan(), VALID);
      await page.click("#clear");
      assert.equal(await plan(), EMPTY);
      await page.click("#undo");
      assert.equal(await plan(), VALID);
      await press("Control+z Control+z Control+z Control+z Control+y");
      assert.equal(await plan(), "3".padEnd(81, "."));
      await page.click("#redo");
      assert.equal(await plan(), VALID);
      await press("Control+z 7 Control+y");
      assert.equal(await plan(), "7".padEnd(81, "."));
    });

    onPage("a link replaces one's own plan only by its button", async (tab) => {
      const { page, open, press, plan, shows, stored } = tab;
      // Browsers hold plans in this form. It must never change.
      const digits = VALID.replaceAll(".", "0");
      await page.evaluate((digits) => localStorage.setItem("valid-plan:last", digits), digits);
      for (const hash of ["", "#plan=123", linkTo(VALID)]) {
        await open(hash);
        assert.deepEqual([await plan(), await shows("linked")], [VALID, false]);
      }
      await open(`${linkTo(REPEAT)}.`);
      await press("7 Control+z Control+z");
      assert.deepEqual(
        [await plan(), await shows("linked"), await stored()],
        [REPEAT, true, VALID],
      );
      await page.click("#leave");
      assert.equal(await plan(), VALID);

      await open(linkTo(REPEAT));
      await page.click("#adopt");
      assert.deepEqual(
        [await plan(), await shows("linked"), await stored()],
        [REPEAT, false, REPEAT],
      );
      await page.click("#undo");
      assert.deepEqual([await plan(), await stored()], [VALID, VALID]);
    });

    onPage("Back from a link", async ({ page, paste, press, plan, shows, stored }) => {
      await paste(VALID);
      await page.evaluate((hash) => location.assign(hash), linkTo(REPEAT));
      await page.waitForSelector("#linked:not([hidden])");
      await page.evaluate(() => history.back());
      await page.waitForSelector("#linked[hidden]");
      assert.deepEqual([await plan(), await shows("linked")], [VALID, false]);
      await press("Control+z");
      assert.equal(await stored(), EMPTY);
    });

    onPage("every tab follows one's own plan", async (older) => {
      const newer = await older.newTab();
      await newer.paste(VALID);
      await older.page.bringToFront();
      await older.page.waitForFunction(() => document.querySelectorAll("input")[1].value);
      await older.press("1");
      assert.equal(await older.stored(), `1${VALID.slice(1)}`);
    });

    onPage("a link in an older tab leaves one's own plan alone", async (older) => {
      await older.press("5");
      await older.open(linkTo(REPEAT));
      await (await older.newTab()).paste(VALID);
      await older.page.bringToFront();
      await older.press("1 Control+z Control+z");
      await older.page.click("#leave");
      assert.deepEqual([await older.plan(), await older.stored()], [VALID, VALID]);
    });

    onPage("blocked storage is said", async ({ page, press, plan, shows }) => {
      await press("1");
      assert.equal(await shows("unsaved"), false);
      await page.evaluate(() => {
        Storage.prototype.setItem = () => {
          throw new Error("blocked");
        };
      });
      await press("2 ArrowRight 3");
      assert.deepEqual([await plan(), await shows("unsaved")], ["23".padEnd(81, "."), true]);
    });

    const undoTwice = async ({ page, press, plan }) => {
      await press("ArrowUp 1 2 3");
      await page.evaluate(() => scrollTo(0, 0));
      const { x, y } = await (await page.$("#undo")).boundingBox();
      for (const _ of [1, 2]) await page.mouse.click(x + 5, y + 5);
      assert.equal((await plan())[72], "1");
    };
    onPage("Undo stays under the finger", undoTwice, { width: 375, height: 553 });

    onPage(
      "the link is copied or shown, and can be pasted",
      async ({ page, paste, plan, text }) => {
        await paste(VALID);
        const address = `${site}/index.html${linkTo(VALID)}`;
        await page.evaluate(() => {
          navigator.clipboard.writeText = async (text) => Object.assign(window, { copied: text });
        });
        await page.click("#link");
        assert.equal(await text("notice"), "The link is copied.");
        assert.equal(await page.evaluate(() => window.copied), address);
        await page.evaluate(() => {
          navigator.clipboard.writeText = () => Promise.reject(new Error("not allowed"));
        });
        await page.click("#link");
        assert.equal(await text("notice"), `Copy this link: ${address}`);
        for (const sent of [address, `See ${address}.`]) {
          await paste(REPEAT);
          await paste(sent);
          assert.equal(await plan(), VALID);
        }
      },
    );

    onPage("pasting", async ({ page, press, paste, plan, marked }) => {
      const list = JSON.stringify(rows(VALID).map((row) => [...row].map((c) => Number(c) || null)));
      for (const [text, expected] of [
        [sample("sheet.csv").replaceAll(",", "\t"), VALID],
        [sample("framed.ss"), REPEAT],
        [sample("pasted.txt").split("\n")[0], VALID],
        [`${"\t".repeat(8)}\n`.repeat(9).replace(/\n$/, "5"), "5".padStart(81, ".")],
        [`const plots = ${sample("nested.json").replace(/\]\s*\]$/, "],\n]")};`, REPEAT],
        [sample("sheet.csv"), VALID],
        [`Garden 2025\n${rows(REPEAT).join("\n")}`, REPEAT],
        [list.replaceAll("null", "None"), VALID],
        [JSON.stringify(rows(REPEAT)), REPEAT],
        [JSON.stringify(rows(VALID), null, 2), VALID],
        [sample("bands-apart.txt"), REPEAT],
        [`My plan: ${VALID}`, VALID],
        [inspect(nested(REPEAT)), REPEAT],
        [inspect(nested(VALID).flat()), VALID],
        [
          `int plots[9][9] = {\n${nested(REPEAT)
            .map((row) => `{${row}},\n`)
            .join("")}};`,
          REPEAT,
        ],
        [["My garden", ...cells(VALID)].join("\n"), VALID],
        [["#1", "Grid 12345", "2025-01-02", ...rows(REPEAT), "Page 1 of 2"].join("\n"), REPEAT],
      ]) {
        await paste(text);
        assert.equal(await plan(), expected, text);
      }
      assert.deepEqual(await marked(), CLASH);
      await press("ArrowRight");
      if (name === "Chromium") await page.screenshot({ path: `${checkout}/target/web.png` });
    });

    onPage("refusals", async ({ page, paste, transfer, plan, text }) => {
      await paste(REPEAT);
      const files = [
        "bad-258.json",
        "bad-eight-rows.txt",
        "bad-long-line.txt",
        "bad-negative.json",
      ];
      const ragged = rows(VALID).join("\n").replace(/(.)\n/, "\n$1");
      const ten = `[10${",0".repeat(79)}]`;
      for (const bad of [...files.map(sample), ragged, ten, "x".repeat(200)]) {
        await page.keyboard.press("ArrowRight");
        await paste(bad);
        assert.match(await text("problem"), /^Nothing changed/);
        assert.equal(await plan(), REPEAT);
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth <= 320), true);
      }
      await page.click("input:nth-of-type(2)");
      await transfer("paste");
      assert.match(await text("problem"), /only text/);
      assert.equal(await plan(), REPEAT);
    });

    onPage("a slip is named, and drops no row", async ({ paste, plan, text }) => {
      await paste(REPEAT);
      const slip = (at, value) => [...VALID].with(at, value);
      const sheet = (plots) =>
        `${plots.map((p, at) => p.replace(".", "") + "\t\n"[+(at % 9 > 7)]).join("")}${"\t".repeat(8)}`;
      const spaced = (plots) => plots.map((p, at) => p + " \n"[+(at % 9 > 7)]).join("");
      for (const [bad, expected] of [
        [sheet(slip(2, "x")), 'row 1 column 3 holds "x"'],
        [sheet(slip(40, "x")), 'row 5 column 5 holds "x"'],
        [sheet(slip(0, "none")), 'row 1 column 1 holds "none"'],
        [sheet(slip(80, "10")), 'row 9 column 9 holds "10"'],
        [slip(12, "O").join(""), 'row 2 column 4 holds "O"'],
        [slip(12, "O").with(13, "O").join(""), 'row 2 column 4 holds "O"'],
        [sheet(slip(2, "shed").fill(".", 0, 2).fill(".", 3, 9)), 'row 1 column 3 holds "shed"'],
        [rows(slip(80, "O").join("")).join("\n"), 'row 9 column 9 holds "O"'],
        [spaced(slip(12, "10")), 'row 2 column 4 holds "10"'],
        [slip(12, "10").join(", "), 'row 2 column 4 holds "10"'],
        [sheet(slip(41, "beans, runner")), 'row 5 column 6 holds "beans, runner"'],
        [spaced([..."123456789", ...slip(78, "kale")]), 'row 10 column 7 holds "kale"'],
        [[..."123456789\n", ...rows(VALID).join("\n"), " kale"].join(""), 'holds "k"'],
        [`${VALID.slice(0, 12)}x${VALID.slice(12)}`, 'row 2 column 4 holds "x"'],
        [rows(VALID).with(1, "1234567810").join("\n"), 'row 2, "1234567810", does not have 9'],
        [rows(VALID).toSpliced(3, 0, "Band two").join("\n"), 'row 4 column 1 holds "B"'],
      ]) {
        await paste(bad);
        assert((await text("problem")).includes(expected), await text("problem"));
        assert.equal(await plan(), REPEAT);
      }
    });

    onPage("in each form, a slip or a missing plot anywhere keeps the plan", async (tab) => {
      await tab.paste(REPEAT);
      const pasteEach = (texts) =>
        texts.map((text) => {
          const clipboardData = { getData: () => text };
          document.dispatchEvent(Object.assign(new Event("paste"), { clipboardData }));
          const plots = [...document.querySelectorAll("input")].map((input) => input.value || ".");
          return [plots.join(""), document.getElementById("problem").textContent];
        });
      for (const [form, write] of Object.entries(FORMS)) {
        for (const slip of ["x", "?", "strawberries", undefined]) {
          const texts = [...VALID].map((_, at) => write([...VALID].with(at, slip)));
          const results = await tab.page.evaluate(pasteEach, texts);
          for (const [at, [plan, problem]] of results.entries()) {
            const place = `row ${Math.floor(at / 9) + 1} column ${(at % 9) + 1}`;
            const start = `Nothing changed: ${slip ? `${place} holds "${slip[0]}` : ""}`;
            assert(problem.startsWith(start), `${form}, ${place}: ${problem}`);
            assert.equal(plan, REPEAT);
          }
        }
        const intact = await tab.page.evaluate(pasteEach, [write([...VALID]), REPEAT]);
        assert.deepEqual(intact[0], [VALID, ""], form);
      }
    });

    const doubleClick = async ({ page, open, paste, plan, stored }) => {
      await paste(VALID);
      for (const scroll of [0, 1000]) {
        for (const across of [0.05, 0.5, 0.95]) {
          await open(linkTo(REPEAT));
          await page.evaluate((scroll) => scrollTo(0, scroll), scroll);
          const { x, y, width } = await (await page.$("#leave")).boundingBox();
          for (const _ of [1, 2]) await page.mouse.click(x + across * width, y + 5);
          assert.deepEqual([await plan(), await stored()], [VALID, VALID]);
        }
      }
    };
    onPage("a double click shows one's own plan", doubleClick, { width: 1280, height: 800 });

    onPage("a notice goes with its plan", async ({ page, paste }) => {
      for (const next of [linkTo(VALID), linkTo(REPEAT), "#damaged"]) {
        await page.evaluate(() => document.getElementById("link").click());
        await page.waitForSelector("#notice:not(:empty)");
        if (next === linkTo(VALID)) await paste(next);
        else await page.evaluate((hash) => location.assign(hash), next);
        await page.waitForFunction(() => !document.getElementById("notice").textContent);
      }
    });

    if (name === "Chromium") {
      onPage("forced colours keep the ring and the beds", async ({ page, press }) => {
        const features = [{ name: "forced-colors", value: "active" }];
        const session = await page.createCDPSession();
        await session.send("Emulation.setEmulatedMedia", { features });
        await press("5 ArrowRight 5");
        const style = await page.$eval("input", (input) => {
          const { backgroundImage, borderTopColor, borderRightColor } = getComputedStyle(input);
          return { backgroundImage, borderTopColor, borderRightColor };
        });
        assert.match(style.backgroundImage, /^radial-gradient\(.*rgb\(0, 0, 0\)/);
        assert.notEqual(style.borderTopColor, style.borderRightColor);
      });
    }

    for (const [width, height] of [
      [375, 553],
      [1366, 650],
      [640, 320],
    ]) {
      const steps = async ({ page, press, paste, text, inView }) => {
        await press("5 ArrowRight 5");
        assert.match(await text("verdict"), /repeats in row 1/);
        assert(await inView("verdict li"));
        await press(
          "ArrowDown ArrowDown ArrowDown 6 ArrowRight ArrowRight 6 ArrowDown 7 ArrowDown",
        );
        await press("ArrowDown 7");
        assert.match(await text("verdict li"), /^Plant 7 repeats in column 4/);
        assert(await inView("verdict li"));
        await paste(VALID.slice(1));
        assert.match(await text("problem"), /has 80\./);
        assert(await inView("problem"));
        assert.equal(await (await page.$("#verdict")).isVisible(), false);
        for (const scroll of [0, 1000]) {
          await page.evaluate((scroll) => scrollTo(0, scroll), scroll);
          await paste(linkTo(VALID));
          await press("1");
          assert(await inView("linked"));
        }
      };
      onPage(`reasons are in view in ${width}x${height}`, steps, { width, height });
    }

    onPage("dropping, and phone keyboards", async ({ page, transfer, plan }) => {
      await transfer("drop", VALID);
      assert.equal(await plan(), VALID);
      // Firefox's driver has no way to insert text as an input method does.
      const edit = (...words) => page.evaluate((words) => document.execCommand(...words), words);
      if (name === "Chromium") await page.keyboard.sendCharacter(rows(REPEAT).join("\n"));
      else await edit("insertText", false, REPEAT);
      assert.equal(await plan(), REPEAT);

      await page.click("input:nth-of-type(2)", { offset: { x: 4, y: 15 } });
      await edit("delete"); // With no key that the page could know.
      assert.equal((await plan())[1], ".");
      await page.click("input:nth-of-type(9)");
      await page.click("#erase");
      assert.equal(await plan(), `${".".repeat(9)}${REPEAT.slice(9)}`);
    });

    test("a package that does not load", async (t) => {
      const page = await browser.newPage();
      t.after(() => page.close());
      // This policy lets the page's scripts run, but no WebAssembly.
      await page.goto(`${site}/index.html?scripts='self' 'unsafe-inline'`);
      await page.waitForSelector("#problem:not(:empty)");
      assert.match(await gardener(page).text("problem"), /could not start: valid-plan needs/);
      assert.equal(await (await page.$("#undo")).isVisible(), false);
    });

    test("a script policy", async (t) => {
      const page = await browser.newPage();
      t.after(() => page.close());
      const load = async (scripts) => {
        await page.goto(`${site}/policy.html?${new URLSearchParams({ scripts })}`);
        await page.waitForSelector("output:not(:empty)");
        return page.$eval("output", (output) => output.textContent);
      };
      assert.match(await load("'self'"), /valid-plan needs .*'wasm-unsafe-eval'/);
      assert.equal(await load("'self' 'wasm-unsafe-eval'"), "true");
    });
  });
}
