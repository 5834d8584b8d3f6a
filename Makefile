PREFIX ?= /usr/local
prefix = $(PREFIX)
bindir = $(prefix)/bin
libdir = $(prefix)/lib
includedir = $(prefix)/include

# Empty for this machine. Rust is not asked unless TARGET is given, since root may have none.
HOST = $(shell rustc -vV 2>/dev/null | sed -n 's/^host: //p')
CROSS := $(if $(TARGET),$(filter-out $(HOST),$(TARGET)))
DIST := target/dist/$(or $(CROSS),host)
SOURCES := Cargo.toml Cargo.lock crates/reader/Cargo.toml $(shell find crates/core crates/ffi crates/reader/src crates/cli -name '*.rs' -o -name '*.toml')
VENV := target/venv/bin
PROVER := target/prover/bin
CONAN := target/conan/bin

export CARGO_TARGET_DIR := $(CURDIR)/target
export PATH := $(CURDIR)/target/tools/bin:$(PATH)
export WARNINGS := -Wall -Wextra -Werror -pedantic

.PHONY: all lib dist example install uninstall npm header bench chart bench-gardens bench-command bench-bindings footprint
TESTS := test test-all lint test-rust test-c test-python test-free-threaded test-targets test-zip test-adoption test-js test-go test-msrv test-packages prove
.PHONY: $(TESTS)
.NOTPARALLEL:
$(TESTS): export MAY_INSTALL := 1

# These are files, so that `make && sudo make install` does not need cargo as root.
all: $(DIST)/libvalid_plan.a $(if $(CROSS),,$(DIST)/native.stamp)

$(DIST)/libvalid_plan.a: $(SOURCES) packaging/lib.sh
	packaging/lib.sh "$(CROSS)" $(DIST)
	$(if $(CROSS),packaging/shared.sh $(CROSS) $(DIST))

$(DIST)/native.stamp: $(SOURCES) packaging/native.sh
	packaging/native.sh "" $(DIST) && touch $@

lib:
	packaging/lib.sh "$(TARGET)" target/dist/$(or $(TARGET),$(HOST))
	packaging/shared.sh $(or $(TARGET),$(HOST)) target/dist/$(or $(TARGET),$(HOST))

dist:
	packaging/dist.sh

target/examples/%: examples/c/%.c include/valid_plan.h $(DIST)/libvalid_plan.a
	mkdir -p $(@D) && $(CC) -std=c99 -O2 $(WARNINGS) -Iinclude $< $(DIST)/libvalid_plan.a -o $@

example: target/examples/show_clashes target/examples/check_lines target/examples/play_move target/examples/samurai
	target/examples/show_clashes examples/plans/valid.txt examples/plans/repeat.txt

install: all
install uninstall:
	packaging/install.sh $@ $(DIST) "$(DESTDIR)" "$(bindir)" "$(libdir)" "$(includedir)"

npm:
	packaging/npm.sh

header:
	WRITE_HEADER=1 cargo test -p valid-plan-ffi --test header

bench:
	cargo bench --locked -p valid-plan-benches

chart: $(VENV)
	$(VENV)/python benches/chart.py

target/races: $(wildcard benches/races/*) include/valid_plan.h $(DIST)/libvalid_plan.a
	$(CC) -O3 -march=native $(WARNINGS) -Iinclude benches/races/clock.c $(DIST)/libvalid_plan.a -o $@

bench-gardens: target/races
	target/races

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

test: lint test-rust test-c test-python

test-all: test test-targets test-zip test-adoption footprint test-free-threaded test-js test-go test-msrv test-packages prove target/races
	target/races 1 >/dev/null
	cargo test --locked -p valid-plan-benches --bench speed
	cargo clippy --locked --manifest-path crates/reader/fuzz/Cargo.toml -- -D warnings

$(VENV): tests/requirements.txt
$(PROVER): proofs/requirements.txt
$(CONAN): tests/adoption/conan/requirements.txt
$(VENV) $(PROVER) $(CONAN):
	packaging/need.sh python3
	python3 -m venv --clear $(@D) && $@/pip install --quiet -r $< || { rm -rf $(@D); false; }

# z3 has no type hints, and angr few.
UNTYPED_IMPORTS := --ignore-missing-imports --allow-subclassing-any --no-warn-return-any

lint: $(VENV)
	packaging/need.sh cargo-fmt cargo-clippy shellcheck
	cargo fmt --all --check && rustfmt --edition 2024 --check crates/reader/fuzz/reader.rs
	cargo clippy --locked --workspace --all-targets -- -D warnings
	RUSTDOCFLAGS=-Dwarnings cargo doc --locked --no-deps -p valid-plan-core
	shellcheck -x .ci/run packaging/*.sh crates/*/tests/*.sh crates/ffi/tests/bochs/run.sh
	$(VENV)/ruff format --check
	$(VENV)/ruff check
	$(VENV)/mypy --strict --cache-dir target/mypy crates/python/valid_plan benches/*.py packaging/*.py examples/ctypes
	$(VENV)/mypy --strict --cache-dir target/mypy $(UNTYPED_IMPORTS) proofs --exclude test

test-rust:
	cargo test --locked --workspace

test-c: all example
	packaging/need.sh c++ cmake pkgconf
	crates/ffi/tests/host.sh

test-python: $(VENV) all
	crates/python/tests/run.sh
	$(VENV)/python examples/ctypes/check.py $(DIST)/libvalid_plan.$(if $(filter Darwin,$(shell uname)),dylib,so) > target/ctypes.txt
	diff tests/languages/binding.txt target/ctypes.txt

test-free-threaded:
	crates/python/tests/free-threaded.sh

test-go: all
	packaging/need.sh go
	cd examples/go && test -z "$$(gofmt -l .)" && go vet . && go run -a . > ../../target/go.txt
	diff tests/languages/binding.txt target/go.txt

test-js: npm
	crates/wasm/tests/run.sh

test-msrv:
	packaging/msrv.sh

test-packages:
	packaging/packages.sh

prove: $(PROVER) npm
	packaging/need.sh arm-none-eabi-gcc riscv64-unknown-elf-gcc aarch64-linux-gnu-gcc clang wasm2wat \
	    qemu-system-arm qemu-system-riscv32 qemu-aarch64 qemu-x86_64
	grep -q avx512vbmi /proc/cpuinfo || packaging/need.sh bochs
	$(PROVER)/pytest proofs --verbose --numprocesses auto --maxprocesses 4 --dist worksteal

test-targets: all
	crates/ffi/tests/targets.sh
	crates/ffi/tests/windows.sh

# The second build of the zip takes minutes on one core, so it runs beside two other tests.
test-zip: dist $(CONAN)
	crates/ffi/tests/rebuild.sh & \
	    crates/ffi/tests/zip.sh && crates/ffi/tests/cmake.sh; others=$$?; wait $$! && exit $$others
	crates/ffi/tests/arduino.sh
	crates/ffi/tests/languages.sh

test-adoption: all
	crates/ffi/tests/install.sh
	crates/ffi/tests/adoption.sh
