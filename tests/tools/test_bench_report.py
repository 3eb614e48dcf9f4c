from tools.bench.support.report import print_table, spread


def test_spread_uses_nearest_ranks():
    assert spread(range(100, 0, -1)) == (50, 95, 100)
    assert spread([7]) == (7, 7, 7)


def test_a_table_is_aligned_markdown(capsys):
    print_table("Title", ["Case", "ms"], [["a", 1234.5], ["longer", 0.12345]])
    assert capsys.readouterr().out.splitlines()[2:6] == [
        "| Case   |    ms |",
        "| ------ | ----: |",
        "| a      | 1,234 |",
        "| longer | 0.123 |",
    ]
