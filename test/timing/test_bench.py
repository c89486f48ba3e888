from saycan_planner.cli.bench import Part, bench
from saycan_planner.timing import workloads


def test_the_benchmark_times_every_method_and_they_agree(tiny_model, capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "200")
    model = str(tiny_model("llama", max_position_embeddings=8192))
    bench([part for part in Part if part != Part.sim], model, model, dtype="float32", steps=1)
    rows = [line.split() for line in capsys.readouterr().out.splitlines()]
    gaps = [float(row[-1]) for row in rows if row[:2] in (["token", "trie,"], ["one", "pass"])]
    assert len(gaps) == 3
    assert max(gaps) < 1e-2
    memory = {row[0]: float(row[-1]) for row in rows if row[:1] in (["51"], ["551"])}
    assert memory["551"] <= 2 * memory["51"] + 1
    assert [row for row in rows if row[:2] == ["ours,", "batched"]]
    assert [row for row in rows if row[:4] == ["each", "in", "another", "kitchen"]]


def test_the_libraries_have_the_stated_sizes():
    assert [len(set(workloads.skills(count))) for count in (None, 551)] == [51, 551]
