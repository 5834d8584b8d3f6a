"""Links an `ask` with the archive that `make lib` builds, and runs the result."""

import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
MAIN = ROOT / "proofs/main.c"
BOCHS = ROOT / "tests/c/bochs/run.sh"
X86_64 = "x86_64-unknown-linux-gnu"
AARCH64 = "aarch64-unknown-linux-gnu"
WASM = "wasm32-unknown-unknown"


@dataclass(frozen=True)
class Machine:
    triple: str
    chip: str = ""  # A microcontroller's name in examples/firmware.
    emulator: str = ""
    best: int | None = None  # On x86-64, the byte that caches the choice of a kernel.
    tray: int = 16  # How many plans fill a tray.


MACHINES = {
    "cortex-m0": Machine("thumbv6m-none-eabi", chip="cortex-m0"),
    "cortex-m4": Machine("thumbv7em-none-eabi", chip="cortex-m4"),
    "rv32imac": Machine("riscv32imac-unknown-none-elf", chip="rv32imac"),
    "scalar": Machine(X86_64, emulator="qemu-x86_64 -cpu qemu64", best=0),
    "avx2": Machine(X86_64, emulator="qemu-x86_64 -cpu Haswell", best=1, tray=32),
    "avx512": Machine(X86_64, best=2, tray=32),
    "neon": Machine(AARCH64, emulator="qemu-aarch64 -L /usr/aarch64-linux-gnu"),
    "simd128": Machine(WASM, emulator="node proofs/run.mjs"),
}


def shell(*command: str | Path) -> str:
    done = subprocess.run(
        command, cwd=ROOT, capture_output=True, text=True, check=False, timeout=300
    )
    if done.returncode != 0:
        raise RuntimeError(f"{command} failed:\n{done.stdout}{done.stderr}")
    return done.stdout + done.stderr


def build(triple: str, checkout: Path = ROOT) -> None:
    simd128 = ["RUSTFLAGS=-Ctarget-feature=+simd128"] if triple == WASM else []
    shell("make", "-C", checkout, "lib", f"TARGET={triple}", *simd128)


@dataclass
class Program:
    machine: Machine
    question: str  # One of those in ask.c.
    folder: Path  # For its files.
    plans: int
    answer_bytes: int
    ask: Path = ROOT / "proofs/ask.c"
    checkout: Path = ROOT

    @property
    def file(self) -> Path:
        return self.folder / f"ask-{self.machine.chip}.elf"

    @property
    def plan_bytes(self) -> int:
        """How many bytes of a sample it may read."""
        return 36 if self.question == "conflicts_6x6" else 81 * self.plans

    @property
    def may_branch(self) -> bool:
        """Whether its code may take a short detour that depends on a plot."""
        return bool(self.machine.chip) and self.question in ("parse", "conflicts_6x6")

    @property
    def archive(self) -> Path:
        return self.checkout / "target/dist" / self.machine.triple / "libvalid_plan.a"

    @property
    def headers(self) -> list[str]:
        return [f"-I{ROOT}/include", f"-I{self.folder}"]

    def link(self, samples: list[bytes]) -> None:
        rows = ", ".join("{" + ", ".join(map(str, sample)) + "}" for sample in samples)
        (self.folder / "case.h").write_text(
            f"#define QUESTION {self.question}\n#define PLANS {self.plans}\n"
            f"#define ANSWER_BYTES {self.answer_bytes}\n#define SAMPLES {{{rows}}}\n"
        )
        flags = ["-O2", "-ffreestanding", "-Wall", "-Wextra", "-Werror", "-pedantic", *self.headers]
        if self.machine.chip:
            self.firmware("image")
        elif self.machine.triple == WASM:
            objects = [self.folder / "ask.o", self.folder / "main.o"]
            for source, compiled in zip((self.ask, MAIN), objects, strict=True):
                shell("clang", "--target=wasm32", "-msimd128", *flags, "-c", source, "-o", compiled)
            linker = Path(shell("rustc", "--print", "target-libdir").strip()) / "../bin/rust-lld"
            module = ["--no-entry", "--allow-undefined", "--export=ask", "--export=main"]
            shell(linker, "-flavor", "wasm", *module, *objects, self.archive, "-o", self.file)
        else:
            # With this memset, and not the C library's, all the code that runs is in the file.
            board = ["tests/c/board.c", "examples/firmware/memory.c"]
            compiler = self.machine.triple.replace("unknown-", "") + "-gcc"
            shell(
                compiler, "-no-pie", *flags, self.ask, MAIN, *board, self.archive, "-o", self.file
            )

    def run(self) -> list[bytes]:
        """The answers to the samples that it was linked with."""
        if self.machine.chip:
            output = self.firmware("run")
        elif self.machine.emulator:
            output = shell(*self.machine.emulator.split(), self.file)
        elif "avx512vbmi" in Path("/proc/cpuinfo").read_text():
            output = shell(self.file)
        else:
            output = shell(BOCHS, *self.headers, self.ask, MAIN, self.archive)
        return [
            bytes.fromhex(digits) for digits in re.findall(r"^answer (\w+)", output, re.MULTILINE)
        ]

    def firmware(self, goal: str) -> str:
        settings = {
            "CHIP": self.machine.chip,
            "NAME": "ask",
            "MAIN": f"{self.ask} {MAIN}",
            "CPPFLAGS": f"-I{self.folder}",
            "ARCHIVE": self.archive,
            "OUT": self.folder,
            "MAKE": "true",  # The archive is built, and other tests are using it.
        }
        arguments = [f"{name}={value}" for name, value in settings.items()]
        return shell("make", "-C", "examples/firmware", goal, *arguments)
