"""What a library may export and need."""

import re

from support.shell import ROOT, sh

EXPORTS = (ROOT / "crates/ffi/symbols.txt").read_text().split()
HELPERS = r"_?mem(set|cpy)|_*bzero|__aeabi_\w+|__[a-z]+[qhsd]i[34]|__do_(copy_data|clear_bss)"
HELPERS += "|_*chkstk(_ms)?"  # Windows asks this of any function with over a page of stack.
LINKERS_OWN = "_GLOBAL_OFFSET_TABLE_|__stack_pointer"


def exports(nm, library):
    """Names with @ are left out: they are MSVC's pooled constants."""
    return sorted(re.findall(r"^\w+ [^U] _?([^@\s]+)$", sh(f"{nm} -g {library}"), re.MULTILINE))


def assert_slim(nm, archive):
    """It has our exports only, no panic path, and needs next to nothing."""
    assert exports(nm, archive) == EXPORTS
    # On 32-bit Arm Linux, the tables for backtraces name a routine of libgcc.
    symbols = sh(f"{nm} -C {archive} | grep ' ' | grep -v __aeabi_unwind_cpp_pr")
    assert not re.findall(".*(?:panic|unwind|abort|_fail).*", symbols, re.IGNORECASE)
    needed = re.findall(r" U (.*)", symbols)
    assert not [name for name in needed if not re.fullmatch(f"{HELPERS}|{LINKERS_OWN}", name)]
