"""A damaged `.pt2` file gives a diagnostic, or else a module whose text reads back."""

import copy
import random

import pytest
from support.archives import FOLDER, members_of, write_archive

import torchdialect

ROUNDS = 150
ODD = [None, True, 0, -1, 1, 3, 2**63, 1e400, "", "x", "\ud800\n\0", [], {}, [[]], {"as_int": 2}]
archives = pytest.mark.parametrize("name", ["layer.pt2", "stateful.pt2"])


def is_read(path):
    try:
        text = torchdialect.to_text(torchdialect.load(path), debuginfo=True)
    except torchdialect.DiagnosticError as failure:
        assert len(failure.diagnostics) == 1
        return False
    torchdialect.parse(text.encode())
    return True


def places_in(tree):
    for key, child in tree.items() if isinstance(tree, dict) else enumerate(tree):
        yield tree, key
        if isinstance(child, dict | list):
            yield from places_in(child)


@archives
def test_changed_json(name, tmp_path):
    rng, members = random.Random(name), members_of(FOLDER / name)
    places, outcomes = list(places_in(members)), set()
    for _ in range(ROUNDS):
        holder, key = rng.choice(places)
        old, alike = holder[key], [other[key] for other, its_key in places if its_key == key]
        new = rng.choice(rng.choice([ODD, alike]))
        holder[key] = None if isinstance(new, bytes) else copy.deepcopy(new)
        outcomes.add(is_read(write_archive(tmp_path / name, members)))
        holder[key] = old
    assert outcomes == {False, True}


@archives
def test_changed_bytes(name, tmp_path):
    rng, whole, outcomes = random.Random(name), (FOLDER / name).read_bytes(), set()
    for _ in range(ROUNDS):
        data, at = bytearray(whole), rng.randrange(len(whole))
        data[at : at + rng.choice([1, 1, 4, 100])] = rng.randbytes(rng.choice([0, 1, 1, 4]))
        (tmp_path / name).write_bytes(data)
        outcomes.add(is_read(tmp_path / name))
    assert outcomes == {False, True}
