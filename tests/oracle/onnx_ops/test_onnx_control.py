"""ONNX's control flow, sequences and functions, against onnxruntime."""

import numpy as np
import pytest
from support.onnx_models import check_model, floats, loaded, text_model

import torchdialect
import torchpasses

pytestmark = pytest.mark.oracle

YES, NO = np.array(True), np.array(False)


def kinds_in(model):
    return {torchdialect.kind_of(op) for op in loaded(model).walk()}


def test_branches_see_outer_values_and_may_differ_in_size():
    model = text_model("""g (bool c, float[n,2] x) => (float[?,2] y) {
        y = If(c) <
            then_branch = a () => (float[?,2] twice) { twice = Concat<axis=0>(x, x) },
            else_branch = b () => (float[?,2] minus) { minus = Neg(x) }> }""")
    check_model(model, [YES, floats(3, 2)], [NO, floats(3, 2)])


def test_a_branch_that_the_sizes_decide_is_gone():
    model = text_model("""g (float[n,1] x) => (y) <int64[1] one = {1}> {
        size = Shape<start=1>(x)
        c = Equal(size, one)
        y = If(c) <
            then_branch = a () => (flat) { flat = Squeeze(x, one) },
            else_branch = b () => (same) { same = Identity(x) }> }""")
    assert "prim.If" not in kinds_in(model)
    check_model(model, [floats(3, 1)])


COUNTED = """g (int64 trips, bool c, float[n] x) => (float[n] y, float[?,n] all) {
    y, all = Loop(trips, c, x) <
        body = b (int64 i, bool go, float[n] v) => (bool on, float[n] w, float[n] row) {
            on = Identity(go)
            step = Cast<to=1>(i)
            w = Add(v, step)
            row = Mul(w, x) }> }"""


def test_a_counted_loop_stacks_what_each_trip_gives():
    runs = [[np.array(trips), go, floats(3)] for trips, go in ((4, YES), (1, YES))]
    check_model(text_model(COUNTED), *runs)


@pytest.mark.parametrize(("trips", "go"), [(0, YES), (-2, YES), (4, NO)])
def test_a_loop_may_make_no_trip(trips, go):
    y, rows = torchpasses.execute(loaded(text_model(COUNTED)), np.array(trips), go, floats(3))
    np.testing.assert_array_equal(y, floats(3))
    assert rows.shape == (0, 3)


def test_a_loop_keeps_the_names_of_sizes_that_do_not_change():
    module = loaded(text_model(COUNTED))
    (result, _) = list(module.walk())[-1].operands
    assert str(torchpasses.analyze(module).shape(result)) == "f32[n]"


def test_a_loop_may_stop_itself_and_grow_what_it_carries():
    model = text_model("""g (float[2] x, float most) => (float[?] y, float[?] sums) {
        yes = Constant<value=bool {1}>()
        y, sums = Loop("", yes, x) <
            body = b (int64 i, bool go, float[?] v) => (bool on, float[?] w, float sum) {
                w = Concat<axis=0>(v, v)
                sum = ReduceSum<keepdims=0>(w)
                on = Less(sum, most) }> }""")
    check_model(model, *([np.array([1, 2], np.float32), np.float32(most)] for most in (0, 30)))


def test_loops_nest():
    model = text_model("""g (int64 n, float[2] x) => (float[2] y) {
        y = Loop(n, "", x) <body = outer (int64 i, bool a, float[2] v) => (bool b, float[2] w) {
            b = Identity(a)
            w = Loop(i, "", v) <body = inner (int64 j, bool c, float[2] p) => (bool d, float[2] q) {
                d = Identity(c)
                q = Add(p, x) }> }> }""")
    check_model(model, [np.array(4), floats(2)])


def test_a_scan_goes_along_any_axis_in_either_direction():
    model = text_model("""g (float[2] s, float[2,n] x, float[n] k) => (float[2] t, float[2,n] y) {
        t, y = Scan(s, x, k) <
            num_scan_inputs = 2, scan_input_axes = [-1, 0], scan_input_directions = [1, 0],
            scan_output_axes = [1], scan_output_directions = [1],
            body = b (float[2] sum, float[2] column, float f) => (float[2] next, float[2] out) {
                next = Add(sum, column)
                out = Mul(next, f) }> }""")
    check_model(model, [floats(2), floats(2, 5), floats(5)])


def test_sequences_of_known_length():
    graph = """g (float[3,n] x, int64 at) => (float[?,n] y, float[n] z, int64 length)
        <int64 first = {0}, int64 last = {-1}> {
        rows = SplitToSequence<keepdims=0>(x)
        row = SequenceAt(rows, last)
        longer = SequenceInsert(rows, row, first)
        shorter = SequenceErase(longer)
        scaled = SequenceMap(shorter, row) <
            body = b (float[n] a, float[n] b) => (float[n] c) { c = Mul(a, b) }>
        y = ConcatFromSequence<axis=0, new_axis=1>(scaled)
        z = SequenceAt(scaled, at)
        length = SequenceLength(longer) }"""
    check_model(text_model(graph), [floats(3, 4), np.array(-2)])


APPENDING = """g (float[n] x, int64 count) => (float[?] y) <int64 three = {3}> {
    none = SequenceEmpty<dtype=1>()
    items = Loop(TRIPS, "", none) <
        body = b (int64 i, bool go, seq(float[n]) s) => (bool on, seq(float[n]) t) {
            on = Identity(go)
            f = Cast<to=1>(i)
            item = Mul(x, f)
            t = SequenceInsert(s, item) }>
    y = ConcatFromSequence<axis=0>(items) }"""


def test_a_loop_may_fill_a_sequence_if_its_trips_are_known():
    check_model(text_model(APPENDING.replace("TRIPS", "three")), [floats(2), np.array(0)])
    with pytest.raises(torchdialect.DiagnosticError, match=r"Loop node 'items'.*unknown length"):
        loaded(text_model(APPENDING.replace("TRIPS", "count")))


def test_optionals():
    model = text_model("""g (float[2] x) => (bool a, bool b, float[2] y) {
        some = Optional(x)
        none = Optional<type=float[2]>()
        a = OptionalHasElement(some)
        b = OptionalHasElement(none)
        y = OptionalGetElement(some) }""")
    check_model(model, [floats(2)])


def test_the_functions_of_a_model_are_inlined():
    model = text_model("""g (float[n] x) => (float[n] y) { y = local.Twice<slope=0.25>(x) }
        <domain: "local", opset_import: ["": 21, "local": 1]>
        Twice <slope> (a) => (c) {
            b = local.Once<slope: float = @slope>(a)
            c = local.Once<slope = 0.5>(b) }
        <domain: "local", opset_import: ["": 21]>
        Once <slope> (a) => (b) { b = LeakyRelu<alpha: float = @slope>(a) }""")
    check_model(model, [floats(9)])
