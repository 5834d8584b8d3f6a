PREFIX ?= /usr/local
TARGET ?= $(HOST)

HOST = $(shell rustc -vV | sed -n 's/^host: //p')
VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
SOURCES := Cargo.toml Cargo.lock $(shell find crates/core crates/ffi crates/cli -name '*.rs' -o -name '*.toml')
DIST := target/dist/host
VENV := target/venv/bin
ROOT := $(DESTDIR)$(patsubst ~/%,$(HOME)/%,$(PREFIX))
ifeq ($(shell uname),Darwin)
SHARED := libvalid_plan.dylib
SONAME := libvalid_plan.1.dylib
else
SHARED := libvalid_plan.so
SONAME := libvalid_plan.so.1
endif

export CARGO_TARGET_DIR := $(CURDIR)/target
export PATH := $(PATH):$(CURDIR)/target/tools/bin
export WARNINGS := -Wall -Wextra -Werror -pedantic

.PHONY: all lib example install npm header bench chart bench-bindings footprint
.PHONY: test test-all lint test-rust test-c test-python test-targets test-js test-go test-msrv
.NOTPARALLEL:

# These are files, so that `make && sudo make install` does not need cargo as root.
all: $(DIST)/libvalid_plan.a $(DIST)/$(SONAME) $(DIST)/valid-plan

$(DIST)/libvalid_plan.a: $(SOURCES) scripts/lib.sh
	scripts/lib.sh $(HOST) $(DIST)

$(DIST)/$(SONAME): $(SOURCES)
	cargo build --locked --release -p valid-plan-ffi
	mkdir -p $(DIST) && cp target/release/$(SHARED) $@ && ln -sf $(SONAME) $(DIST)/$(SHARED)

$(DIST)/valid-plan: $(SOURCES)
	cargo build --locked --release -p valid-plan
	mkdir -p $(DIST) && cp target/release/valid-plan $@

lib:
	scripts/lib.sh $(TARGET) target/dist/$(TARGET)

target/examples/%: examples/c/%.c include/valid_plan.h $(DIST)/libvalid_plan.a
	mkdir -p $(@D) && $(CC) -std=c99 -O2 $(WARNINGS) -Iinclude $< $(DIST)/libvalid_plan.a -o $@

example: target/examples/show_clashes target/examples/check_lines target/examples/play_move
	target/examples/show_clashes examples/plans/valid.txt examples/plans/repeat.txt

install: all
	mkdir -p "$(ROOT)/include" "$(ROOT)/lib/pkgconfig" "$(ROOT)/lib/cmake/valid_plan" "$(ROOT)/bin"
	install -m 644 include/valid_plan.h include/valid_plan.hpp "$(ROOT)/include"
	install -m 644 $(DIST)/libvalid_plan.a "$(ROOT)/lib"
	install -m 755 $(DIST)/$(SONAME) "$(ROOT)/lib"
	install -m 755 $(DIST)/valid-plan "$(ROOT)/bin"
	ln -sf $(SONAME) "$(ROOT)/lib/$(SHARED)"
	for file in $$(cd crates/ffi/packaging && ls pkgconfig/* cmake/valid_plan/*); do \
	    sed 's/@VERSION@/$(VERSION)/; s/@SONAME@/$(SONAME)/' crates/ffi/packaging/$$file \
	        > "$(ROOT)/lib/$$file" && chmod 644 "$(ROOT)/lib/$$file" || exit; \
	done

npm:
	scripts/npm.sh

header:
	WRITE_HEADER=1 cargo test -p valid-plan-ffi --test header

bench:
	cargo bench --locked -p valid-plan-benches

chart: $(VENV)
	$(VENV)/python benches/chart.py

bench-bindings: $(VENV) npm
	$(VENV)/pip install --quiet --force-reinstall ./crates/python
	$(VENV)/python benches/binding.py
	node benches/binding.mjs

footprint:
	@scripts/need.sh python3 arm-none-eabi-gcc riscv64-unknown-elf-gcc aarch64-linux-gnu-gcc \
	    qemu-system-arm qemu-system-riscv32 qemu-aarch64
	@python3 benches/footprint.py

test: lint test-rust test-c test-python

test-all: test test-targets footprint test-js test-go test-msrv
	cargo test --locked -p valid-plan-benches --bench speed
	cargo clippy --locked --manifest-path crates/cli/fuzz/Cargo.toml -- -D warnings

$(VENV): scripts/requirements.txt
	scripts/need.sh python3
	python3 -m venv --clear target/venv && $(VENV)/pip install --quiet -r $< || { rm -rf target/venv; false; }

lint: $(VENV)
	scripts/need.sh cargo-fmt cargo-clippy shellcheck
	cargo fmt --all --check && rustfmt --edition 2024 --check crates/cli/fuzz/reader.rs
	cargo clippy --locked --workspace --all-targets -- -D warnings
	RUSTDOCFLAGS=-Dwarnings cargo doc --locked --no-deps -p valid-plan-core
	shellcheck -x .ci/run scripts/*.sh crates/*/tests/*.sh crates/ffi/tests/bochs/run.sh
	$(VENV)/ruff format --check
	$(VENV)/ruff check
	$(VENV)/mypy --strict --cache-dir target/mypy crates/python/valid_plan benches/*.py examples/ctypes

test-rust:
	cargo test --locked --workspace

test-c: all example
	scripts/need.sh c++ cmake pkgconf
	crates/ffi/tests/host.sh

test-python: $(VENV) all
	crates/python/tests/run.sh
	$(VENV)/python examples/ctypes/check.py $(DIST)/$(SHARED) > target/ctypes.txt
	diff crates/ffi/tests/binding.txt target/ctypes.txt

test-go: all
	scripts/need.sh go
	cd examples/go && test -z "$$(gofmt -l .)" && go vet . && go run -a . > ../../target/go.txt
	diff crates/ffi/tests/binding.txt target/go.txt

test-js: npm
	crates/wasm/tests/run.sh

test-msrv:
	scripts/msrv.sh

test-targets: all
	crates/ffi/tests/targets.sh
