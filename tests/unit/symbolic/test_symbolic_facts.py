"""What the symbolic engine must be able to prove, each beside what it must not."""

import pytest

from torchdialect.symbolic import Facts, ShapeError, Symbol, maximum, minimum, same, select, wrap

b, h, w = (Symbol(name).expr for name in "bhw")
x = Symbol("x", (-(2**63), 2**63 - 1), is_size=False).expr


def knowing(*conditions):
    facts = Facts()
    for condition in conditions:
        facts.require(condition, "")
    return facts


@pytest.mark.parametrize(
    ("size", "want"),
    [
        (12 * b * h * 64 // (12 * b) // 64, "h"),
        ((h - 1) // 2 + 1, "(h+1)//2"),
        (h // 2 // 3, "h//6"),
        ((b * h + b) // (h + 1), "b"),
        (12 * b % 4, "0"),
        (12 * b % 8, "4*(b%2)"),
        ((4 - h % 4) % 4, "(-h)%4"),
        ((4 - h % 3) % 4, "(-(h%3))%4"),
        (-(-h // 4), "(h+3)//4"),
        (select(h == 0, select(h == 0, 3, b), w), "select(h == 0,3,w)"),
        (select(h == 0, select(w == 0, 3, b), w), "select(h == 0,select(w == 0,3,b),w)"),
        (maximum(maximum(h - 1, 0) - 2, 0), "max(h-3,0)"),
        (maximum(maximum(h - 3, 0) + 2, 1), "max(h-3,0)+2"),
        (minimum(minimum(h, 9) - 1, 5), "min(h-1,5)"),
        (minimum(minimum(h, 5) - 1, w), "min(w,min(h,5)-1)"),
        (maximum(maximum(x, 0) - 1, 0), "max(max(x,0)-1,0)"),  # `x - 1` may overflow.
        (wrap(x * 4) // 4, "(wrap(4*x))//4"),
        (wrap(wrap(x + 1) - 1), "x"),
    ],
)
def test_the_normal_form(size, want):
    assert str(size) == want


@pytest.mark.parametrize(
    ("size", "want"),
    [
        (minimum(h, 2) + maximum(h - 2, 0), "h"),
        (minimum(h, w) + maximum(h, w), "h+w"),
        (minimum(h, 2) + maximum(h - 3, 0), "min(h,2)+max(h-3,0)"),
        (h + (4 - h % 4) % 4, "4*((h+3)//4)"),
    ],
)
def test_the_parts_of_a_size_add_up_again(size, want):
    assert str(Facts().simplify(size)) == want


def test_a_size_that_is_known_to_expand_to_another_broadcasts_to_it():
    facts = knowing((w == 1) | (w == h))
    facts.required.clear()
    assert same(facts.broadcast(w, h), h)
    assert not facts.required
    assert str(facts.broadcast(w, b)) == "broadcast(b,w)"


@pytest.mark.parametrize(("a", "b"), [(-1, -2), (-1, 1 - 2**62), (1, 2**61)])
def test_sizes_whose_numbers_hash_alike_are_different_keys(a, b):
    assert len({minimum(h + a, w), minimum(h + b, w), h + a, h + b, a * h, b * h}) == 6


def test_divisibility_undoes_a_division():
    assert not same(Facts().simplify(h // 4 * 4), h)
    assert same(knowing(h % 4 == 0).simplify(h // 4 * 4), h)
    assert knowing(h % 4 == 0).proves(h % 2 == 0)
    assert knowing(h % 4 == 0).decide(h % 8 == 0) is None


def test_equal_products_have_equal_factors_unless_one_is_empty():
    windows = 16 * b * (h // 4) * (w // 4) == b * h * w
    assert knowing(windows).decide(h % 4 == 0) is None
    assert knowing(windows, b * h * w != 0).proves((h % 4 == 0) & (w % 4 == 0))


def test_an_onnx_zero_that_cannot_happen_is_ruled_out():
    rows, columns = select(h // 4 == 0, h, h // 4), select(w // 4 == 0, 6, w // 4)
    assert same(knowing(h >= 1, w >= 1, 16 * rows * columns == h * w).simplify(rows), h // 4)


def test_a_clamped_size_that_broadcasts_with_itself_was_not_clamped():
    facts = Facts()
    assert same(facts.broadcast(minimum(h, 64), h), h)
    assert facts.interval(h) == (0, 64)


def test_two_dynamic_sizes_that_broadcast_are_equal_only_if_strict():
    loose, strict = Facts(), Facts()
    loose.broadcast(h, w)
    strict.broadcast(h, w, strict=True)
    assert (loose.decide(h == w), strict.decide(h == w)) == (None, True)


def test_asking_records_nothing_and_a_scope_forgets():
    facts = Facts()
    assert not facts.proves(h == 4)
    with facts.scope():
        facts.require(h == 4, "")
        inside = facts.version
    assert facts.decide(h == 4) is None
    facts.restore(inside)
    assert facts.proves(h * w == 4 * w)


def test_a_refuted_requirement_names_its_sizes():
    with pytest.raises(ShapeError, match="h is not 9"):
        knowing(h <= 8).require(h == 9, "{} is not {}", h, 9)
