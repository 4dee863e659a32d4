from types import SimpleNamespace

from tools import benchmark
from tools.benchmarks.figure import Figure


def test_a_topic_is_a_module_that_measures():
    assert "grid" in benchmark.topics()
    assert "figure" not in benchmark.topics()


def test_missed_goals_and_failed_topics_are_reported_and_the_rest_still_run(monkeypatch, capsys):
    figures = {"speed": [Figure("Load", 3, "s", 2), Figure("Battles", 50, "a second", 40, "at least")]}
    topics = {f"tools.benchmarks.{name}": SimpleNamespace(measure=some.copy) for name, some in figures.items()}
    monkeypatch.setattr(benchmark, "import_module", topics.__getitem__)
    monkeypatch.setattr(benchmark, "in_fresh_process", benchmark.figures_of)
    assert benchmark.run(["broken", "speed"]) == ["broken failed", "Load"]
    load, battles = (" ".join(line.split()) for line in capsys.readouterr().out.splitlines()[-2:])
    assert (load, battles) == ("Load 3 s at most 2 MISSED", "Battles 50 a second at least 40 met")
