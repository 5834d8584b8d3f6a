PREFIX ?= /usr/local
prefix = $(PREFIX)
bindir = $(prefix)/bin
libdir = $(prefix)/lib
includedir = $(prefix)/include
docdir = $(prefix)/share/doc/valid_plan

# Empty for this machine. Rust is not asked unless TARGET is given, since root may have none.
HOST = $(shell rustc -vV 2>/dev/null | sed -n 's/^host: //p')
CROSS := $(if $(TARGET),$(filter-out $(HOST),$(TARGET)))
DIST := target/dist/$(or $(CROSS),host)
SOURCES := Cargo.toml Cargo.lock crates/reader/Cargo.toml $(shell find crates/core crates/ffi crates/reader/src crates/cli -name '*.rs' -o -name '*.toml')
VENV := target/venv/bin
PROVER := target/prover/bin

export CARGO_TARGET_DIR := $(CURDIR)/target
export PATH := $(CURDIR)/target/tools/bin:$(PATH)
WARNINGS := -Wall -Wextra -Werror -pedantic

.PHONY: all lib dist vendor example install uninstall npm wheel header bench chart bench-command bench-bindings footprint
# Each is a folder of tests/. `make test` runs the first three.
SUITES := source host python platforms languages tooling adoption
TESTS := test test-all test-suites $(SUITES:%=test-%) prove
.PHONY: $(TESTS)
.NOTPARALLEL:
$(TESTS): export MAY_INSTALL := 1

# These are files, so that `make && sudo make install` does not need cargo as root.
all: $(DIST)/libvalid_plan.a $(if $(CROSS),,$(DIST)/native.stamp)

$(DIST)/libvalid_plan.a: $(SOURCES) packaging/lib.sh packaging/flags.sh
	packaging/lib.sh "$(CROSS)" $(DIST)
	$(if $(CROSS),packaging/shared.sh $(CROSS) $(DIST))

$(DIST)/native.stamp: $(DIST)/libvalid_plan.a packaging/native.sh
	packaging/native.sh "" $(DIST) && touch $@

lib:
	packaging/lib.sh "$(TARGET)" target/dist/$(or $(TARGET),$(HOST))
	packaging/shared.sh $(or $(TARGET),$(HOST)) target/dist/$(or $(TARGET),$(HOST))

dist:
	packaging/dist.sh

# The first build fetches what the target needs besides crates.
vendor: lib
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
wheel: $(VENV)
	rm -rf target/dist/python
	$(VENV)/maturin build --release --sdist -m crates/python/Cargo.toml --out target/dist/python

header:
	WRITE_HEADER=1 cargo test -p valid-plan-ffi --test header

bench: $(DIST)/libvalid_plan.a
	cargo bench --locked -p valid-plan-benches -- $(ONLY)

chart: $(VENV)
	$(VENV)/python benches/chart.py

bench-command: all
	packaging/need.sh python3 time
	python3 benches/command.py

bench-bindings: $(VENV) npm
	$(VENV)/pip install --quiet --force-reinstall ./crates/python
	$(VENV)/python benches/binding.py
	node benches/binding.mjs

footprint:
	@packaging/need.sh python3 arm-none-eabi-gcc riscv64-unknown-elf-gcc aarch64-linux-gnu-gcc \
	    qemu-system-arm qemu-system-riscv32 qemu-aarch64
	@python3 benches/footprint.py

$(VENV): tests/requirements.txt
$(PROVER): proofs/requirements.txt
$(VENV) $(PROVER):
	packaging/need.sh python3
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
	packaging/need.sh arm-none-eabi-gcc riscv64-unknown-elf-gcc aarch64-linux-gnu-gcc clang wasm2wat npm \
	    qemu-system-arm qemu-system-riscv32 qemu-aarch64 qemu-x86_64 $$(grep -q avx512vbmi /proc/cpuinfo || echo bochs)
	$(PROVER)/pytest proofs $(PYTEST_FLAGS) --maxprocesses 4 --dist worksteal
