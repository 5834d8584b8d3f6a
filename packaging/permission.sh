# shellcheck shell=sh
# Sourced by each script that might install something, which VALID_PLAN_NO_INSTALL=1 forbids.
may_install() { [ "${VALID_PLAN_NO_INSTALL:-0}" = 0 ]; }

# usage: refuse_to_install WHAT_IS_MISSING...
refuse_to_install() {
    echo "error: VALID_PLAN_NO_INSTALL forbids installing what is missing: $*." >&2
    exit 1
}

# Otherwise rustup fetches a toolchain that is named but absent.
may_install || export RUSTUP_AUTO_INSTALL=0
