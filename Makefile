PREFIX ?= /usr/local
prefix = $(PREFIX)
bindir = $(prefix)/bin
libdir = $(prefix)/lib
includedir = $(prefix)/include
docdir = $(prefix)/share/doc/valid_plan

# Empty for this machine. Rust is not asked unless TARGET is given, since root may have none.
HOST = $(shell RUSTUP_AUTO_INSTALL=0 rustc --print host-tuple 2>/dev/null)
CROSS := $(if $(TARGET),$(filter-out $(HOST),$(TARGET)))
DIST := target/dist/$(or $(CROSS),host)
SOURCES := Cargo.toml Cargo.lock crates/reader/Cargo.toml $(shell find crates/core crates/ffi crates/reader/src crates/cli -name '*.rs' -o -name '*.toml')
VENV := target/venv/bin
PROVER := target/prover/bin

export CARGO_TARGET_DIR := $(CURDIR)/target
export PATH := $(CURDIR)/target/tools/bin:$(PATH)
WARNINGS := -Wall -Wextra -Werror -pedantic

.PHONY: all lib toolchains dist release licences vendor example install uninstall npm wheel header bench chart bench-command bench-bindings footprint
# Each is a folder of tests/. `make test` runs the first three.
SUITES := source host python platforms languages tooling adoption
TESTS := test test-all test-suites $(SUITES:%=test-%) prove
.PHONY: $(TESTS)
.NOTPARALLEL:

# These are files, so that `make && sudo make install` does not need cargo as root.
all: $(DIST)/libvalid_plan.a $(if $(CROSS),,$(DIST)/native.stamp)

$(DIST)/libvalid_plan.a: $(SOURCES) packaging/lib.sh packaging/flags.sh
	packaging/lib.sh "$(CROSS)" $(DIST)
	$(if $(CROSS),packaging/shared.sh $(CROSS) $(DIST))

$(DIST)/native.stamp: $(DIST)/libvalid_plan.a packaging/shared.sh packaging/command.sh
	packaging/shared.sh "" $(DIST) && packaging/command.sh "" $(DIST) && touch $@

lib:
	packaging/lib.sh "$(TARGET)" target/dist/$(or $(TARGET),$(HOST))
	packaging/shared.sh $(or $(TARGET),$(HOST)) target/dist/$(or $(TARGET),$(HOST))

# The one command that installs anything. The tests run it too, with the TOOLS that they need.
TOOLS := rust-targets python3 llvm-ar x86_64-w64-mingw32-gcc xtensa-lx106-elf-gcc npm maturin clang time \
    arm-none-eabi-gcc riscv64-unknown-elf-gcc aarch64-linux-gnu-gcc avr-gcc qemu-system-arm qemu-system-riscv32 qemu-aarch64 simavr
toolchains:
	@packaging/toolchains.sh $(TOOLS)

dist:
	packaging/dist.sh

# What a release offers for download.
release: dist wheel npm
	rm -rf target/release-files && mkdir target/release-files
	cp target/dist/*.zip target/dist/*.tgz target/dist/python/* target/release-files
	cd target/release-files && sha256sum -- * >SHA256SUMS

licences:
	cargo about generate --locked -m crates/cli/Cargo.toml crates/cli/about.hbs -o crates/cli/LICENSE-COMMAND

vendor:
	packaging/vendor.sh

target/examples/%: examples/c/%.c include/valid_plan.h $(DIST)/libvalid_plan.a
	mkdir -p $(@D) && $(CC) -std=c99 -O2 $(WARNINGS) -Iinclude $< $(DIST)/libvalid_plan.a -o $@

example: target/examples/show_clashes target/examples/check_lines target/examples/play_move target/examples/samurai
	target/examples/show_clashes examples/plans/valid.txt examples/plans/repeat.txt

install: all
install uninstall:
	packaging/install.sh $@ $(DIST) "$(DESTDIR)" "$(bindir)" "$(libdir)" "$(includedir)" "$(docdir)"

npm:
	packaging/npm.sh

# The wheel is built from the source package, which shows that nothing is missing there.
wheel:
	rm -rf target/dist/python
	maturin build --release --sdist -m crates/python/Cargo.toml --out target/dist/python

header:
	WRITE_HEADER=1 cargo test -p valid-plan-ffi --test header

bench: $(DIST)/libvalid_plan.a
	cargo bench --locked -p valid-plan-benches -- $(ONLY)

chart: $(VENV)
	$(VENV)/python benches/chart.py

bench-command: all
	python3 benches/command.py

bench-bindings: $(VENV) npm
	$(VENV)/pip install --quiet --force-reinstall ./crates/python
	$(VENV)/python benches/binding.py
	node benches/binding.mjs

footprint:
	@python3 benches/footprint.py

$(VENV): tests/requirements.txt
$(PROVER): proofs/requirements.txt
$(VENV) $(PROVER):
	$(if $(filter $(TESTS),$(MAKECMDGOALS)),$(MAKE) toolchains TOOLS=python3)
	python3 -m venv --clear $(@D) && $@/pip install --quiet --no-compile -r $< || { rm -rf $(@D); false; }

# ONLY picks tests by name, as in `make test-platforms ONLY=thumbv6m`.
PYTEST_FLAGS = --verbose -rfEs --numprocesses auto --maxprocesses 8 -k '$(ONLY)'
run_suites = PATH="$(CURDIR)/$(VENV):$$PATH" pytest $(PYTEST_FLAGS) $(addprefix tests/,$1)

test: $(VENV)
	$(call run_suites,$(wordlist 1,3,$(SUITES)))

$(SUITES:%=test-%): test-%: $(VENV)
	$(call run_suites,$*)

test-suites: $(VENV)
	$(call run_suites,$(SUITES))

test-all:
	$(MAKE) --keep-going test-suites prove

prove: $(PROVER)
	$(MAKE) toolchains TOOLS="rust-targets arm-none-eabi-gcc riscv64-unknown-elf-gcc aarch64-linux-gnu-gcc clang wasm2wat npm \
	    qemu-system-arm qemu-system-riscv32 qemu-aarch64 qemu-x86_64 $$(grep -q avx512vbmi /proc/cpuinfo || echo bochs)"
	$(PROVER)/pytest proofs $(PYTEST_FLAGS) --maxprocesses 4 --dist worksteal
