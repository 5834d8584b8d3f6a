"""valid_plan.hpp."""

import re

import pytest

from support.builds import host_archive
from support.shell import refusal, sh

pytestmark = pytest.mark.tools("c++")
COMPILE = "$CXX $FLAGS -fno-exceptions -fno-rtti $C/wrapper.cpp"
WRONG = """
    vplan::valid(std::array<byte,80>{}) vplan::valid(std::array<int,81>{}) vplan::valid(&flat[0])
    vplan::batch(nested) vplan::conflicts(six) wide.valid(flat) cage.valid(std::array<int,9>{})
    cage.valid(heap) cage.valid(std::span(heap)) vplan::mapped<3>(map) vplan::valid(std::span(heap))
    vplan::valid(std::span(six)) vplan::batch(std::vector<std::span<byte,81>>{})
    vplan::batch(plans,std::array<int,3>{})
    cage.valid(spans) cage.conflicts(spans) cage.all_candidates(spans) cage.valid(std::span(spans))
    vplan::mapped<2>(spans) vplan::mapped<2>(map).valid(spans) vplan::mapped<2>(map).batch(spans)
    vplan::valid(one_span)
"""


@pytest.mark.parametrize("standard", ["c++17", "c++20"])
def test_wrapper(standard):
    sh(f"{COMPILE} -std={standard} {host_archive()} && ./a.out")


@pytest.mark.parametrize("call", WRONG.split())
def test_a_wrong_call_does_not_compile(call):
    errors = refusal(f"{COMPILE} -std=c++20 -fsyntax-only -DNDEBUG -w '-DWRONG={call}'")
    assert re.search("failed.*a (plan|verdict) is", errors), errors
