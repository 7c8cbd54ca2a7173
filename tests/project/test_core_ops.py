"""The promise of the table of ops about PyTorch's Core ATen set."""


def test_every_core_op_runs_and_lowers_or_the_table_says_why_not():
    import write_op_table

    reasons = write_op_table.core_exceptions()
    assert "aten.as_strided" in reasons
    assert [kind for kind, reason in reasons.items() if reason is None] == []
