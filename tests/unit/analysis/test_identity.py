"""The tables by which the forward pass answers a repeated question once."""

from torchdialect.symbolic import Shape, Symbol
from torchpasses.analysis.identity import IdentityTable, Interner


def test_an_equal_key_is_another_key():
    table, key = IdentityTable(), [1]
    table.put([key], "found")
    assert table.get([key]) == "found"
    assert table.get([[1]]) is None


def test_a_key_that_was_dropped_lends_its_entry_to_no_new_object():
    table = IdentityTable()
    table.put([object()], "found")
    assert [table.get([object()]) for _ in range(100)] == [None] * 100


def test_equal_values_become_one_object():
    intern, n = Interner().intern, Symbol().expr
    assert intern([Shape("f32", [2 * n]), 1.5]) is intern([Shape("f32", [n + n]), 3 / 2])
    assert intern([]) is intern([])


def test_values_that_only_python_calls_equal_stay_apart():
    intern = Interner().intern
    lists = [[0], [False], [0.0], [-0.0]]
    assert repr([intern(each) for each in lists]) == repr(lists)
    assert intern(Shape("f32", [Symbol().expr])) is not intern(Shape("f32", [Symbol().expr]))
