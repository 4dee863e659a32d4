import multiprocessing
import pickle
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


def test_a_worker_drops_a_series_that_is_no_longer_read():
    with spare_cores(1):
        series = play_ahead(str, range(20))
        next(series)
        pool, wanted = module._pool()
        job = module._play_in_worker, max(wanted), pickle.dumps(str), 7
        assert pool.submit(*job).result() == "7"
        series.close()
        assert pool.submit(*job).result() is None
