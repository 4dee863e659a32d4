import multiprocessing
from itertools import islice

from game.content.maps import load_map
from game.generator.measuring import play_battles
from game.simulation import spare_cores as module
from game.simulation.spare_cores import play_ahead, spare_cores


def test_workers_change_no_result_even_when_one_dies(monkeypatch):
    scenario, played = load_map("wombats").playable(), []
    alone = list(islice(play_battles(scenario, "wombats", 5, endings=True), 30))
    with spare_cores(1):
        pool, _ = module._pool()

        def submit_and_wait(*job, submit=pool.submit):
            played.append((future := submit(*job)).result())
            return future

        monkeypatch.setattr(pool, "submit", submit_and_wait)
        battles = play_battles(scenario, "wombats", 5, endings=True)
        shared = list(islice(battles, 15))
        assert sum(any(each is other for other in played) for each in shared) >= 8
        monkeypatch.undo()
        [worker] = multiprocessing.active_children()
        worker.kill()
        shared += islice(battles, 15)
    assert shared == alone


def test_a_short_series_waits_for_no_worker_and_leaves_none_behind():
    with spare_cores(2):
        assert list(play_ahead(str, range(20))) == [str(number) for number in range(20)]
        assert multiprocessing.active_children()
    assert not multiprocessing.active_children()
