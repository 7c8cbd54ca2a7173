"""ONNX's elementwise ops, against onnxruntime."""

import numpy as np
import pytest
from support.onnx_models import Const, check_node, floats

pytestmark = pytest.mark.oracle


def test_integer_division_truncates():
    check_node("Div", np.array([7, -7, 7, -7]), np.array([2, 2, -2, -2]), dynamic=True)


def test_a_bound_of_clip_may_be_left_out():
    check_node("Clip", floats(3, 4), None, Const(0.5))


def test_an_op_without_a_rule_is_its_function_body():
    check_node("Shrink", floats(3, 40), lambd=0.7, bias=0.1, dynamic=True)
