import json
import multiprocessing
import pickle
from concurrent.futures import (
    BrokenExecutor,
    Executor,
    Future,
    ProcessPoolExecutor,
    ThreadPoolExecutor,
)

import pytest

from cellsolitaire import SetupError, variants
from cellsolitaire.solver import Survey, _deal_analysis, _survey, survey
from cellsolitaire.solver._search import batches

# Not registered, so workers can know it only from what they are sent.
RULES = variants.SEAHAVEN.derive("unregistered")
NUMBERS = range(17, 23)
EXPECTED = Survey(winnable=(17, 18, 19, 20, 22), unwinnable=(21,), unknown=())


class Slow(Executor):
    """Finishes only its first few batches, and keeps every future."""

    def __init__(self, finished):
        self.finished, self.futures, self.calls = finished, [], []

    def submit(self, work, /, *arguments):
        self.calls.append(arguments)
        self.futures.append(future := Future())
        if len(self.futures) <= self.finished:
            future.set_result(work(*arguments))
        return future


class Stopping(Executor):
    """Passes batches on, until Ctrl-C comes in place of the last."""

    def __init__(self, executor):
        self.executor, self.left = executor, len(NUMBERS)

    def submit(self, work, /, *arguments):
        self.left -= 1
        if not self.left:
            raise KeyboardInterrupt
        return self.executor.submit(work, *arguments)


@pytest.mark.usefixtures("backend")
def test_each_deal_gets_its_verdict():
    found = survey(RULES, NUMBERS)
    assert found == EXPECTED == pickle.loads(pickle.dumps(found))
    assert (found.total, found.rate) == (6, 5 / 6)
    assert repr(found) == "<Survey: 5 winnable, 1 unwinnable, 0 unknown>"
    assert survey(RULES, NUMBERS, max_positions=1).unknown == tuple(NUMBERS)


def test_a_deal_is_unknown_if_its_time_runs_out():
    assert survey(RULES, NUMBERS, timeout=0).unknown == tuple(NUMBERS)
    assert survey(RULES, NUMBERS, timeout=60) == EXPECTED


def test_autoplay_is_off_unless_it_is_asked_for():
    assert survey("opus", [399]).winnable == (399,)
    assert survey("opus", [399], autoplay=True).unwinnable == (399,)


def test_a_survey_as_plain_data():
    assert json.loads(json.dumps(EXPECTED.to_dict())) == EXPECTED.to_dict()
    assert EXPECTED.to_dict() == {
        "winnable": [17, 18, 19, 20, 22],
        "unwinnable": [21],
        "unknown": [],
        "rate": 5 / 6,
        "interval": list(EXPECTED.interval),
    }


def test_numbers_may_come_in_any_order_and_count_once():
    assert survey("seahaven", iter([22, 17, 21, 17, 20, 19, 18])) == EXPECTED
    assert survey("seahaven", NUMBERS[::-1]) == EXPECTED
    assert survey("seahaven", range(21, 16, -2)) == Survey((17, 19), (21,), ())


def test_on_a_process_pool():
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        assert survey(RULES, NUMBERS, executor=pool) == EXPECTED


@pytest.mark.filterwarnings("ignore:::distributed", "ignore::ResourceWarning")
def test_on_a_dask_cluster_where_the_same_survey_is_begun_and_stopped_meanwhile():
    from distributed import Client, LocalCluster

    with (
        LocalCluster(host="127.0.0.1", n_workers=1, dashboard_address=None) as cluster,
        Client(cluster) as client,
    ):
        executor = client.get_executor()
        others = []

        def stop_another(done, total):
            if not others:
                others.append(Stopping(executor))
                with pytest.raises(KeyboardInterrupt):
                    survey(RULES, NUMBERS, executor=others[0])

        found = survey(RULES, NUMBERS, executor=executor, progress=stop_another)
    assert found == EXPECTED


@pytest.mark.parametrize("on_threads", [False, True])
def test_a_slow_batch_comes_back_in_parts_and_progress_shows_each(
    on_threads, monkeypatch
):
    monkeypatch.setattr(batches, "_MOST_SECONDS", 0)
    calls = []
    with ThreadPoolExecutor(1) as pool:
        found = survey(
            "eight-off",
            range(1, 13),
            executor=pool if on_threads else None,
            progress=lambda *call: calls.append(call),
            max_in_flight=1,
        )
    assert found.winnable == tuple(range(1, 13))
    assert calls == [(done, 12) for done in range(1, 13)]


def test_progress_is_not_told_of_every_quick_deal_but_is_of_the_last(monkeypatch):
    monkeypatch.setattr(_survey, "_PROGRESS_SECONDS", 999)
    monkeypatch.setattr(_survey, "_PROGRESS_PARTS", 3)
    calls = []
    survey(RULES, range(1, 13), timeout=0, progress=lambda *call: calls.append(call))
    assert calls == [(1, 12), (5, 12), (9, 12), (12, 12)]


def test_two_surveys_never_make_the_same_call_which_dask_would_merge():
    pool = Slow(finished=99)
    assert survey(RULES, [1], executor=pool) == survey(RULES, [1], executor=pool)
    assert len(set(map(pickle.dumps, pool.calls))) == 2


def test_a_huge_survey_has_few_batches_in_flight_and_ctrl_c_calls_them_off(monkeypatch):
    def len_in_32_bits(values):
        if len(values) >= 2**31:
            raise OverflowError
        return len(values)

    monkeypatch.setattr(_survey, "len", len_in_32_bits, raising=False)

    def interrupt(done, total):
        assert total == 2**33 - 1
        raise KeyboardInterrupt

    pool = Slow(finished=1)
    with pytest.raises(KeyboardInterrupt):
        survey(
            RULES, range(1, 2**33), max_positions=1, executor=pool, progress=interrupt
        )
    assert [future.cancelled() for future in pool.futures] == [False] + [True] * 64


def test_a_workers_error_reaches_the_caller(monkeypatch):
    def fail(*arguments, **options):
        raise MemoryError("in a worker")

    monkeypatch.setattr(_deal_analysis, "solve", fail)
    with ThreadPoolExecutor(2) as pool, pytest.raises(MemoryError, match="in a worker"):
        survey(RULES, NUMBERS, executor=pool)


def test_a_broken_pool_is_left_to_fail_its_own_futures():
    class Breaking(Slow):
        def submit(self, work, /, *arguments):
            future = super().submit(work, *arguments)
            if len(self.futures) == 1:
                future.set_exception(BrokenExecutor())
            return future

    pool = Breaking(finished=0)
    with pytest.raises(BrokenExecutor):
        survey(RULES, NUMBERS, executor=pool)
    assert [future.cancelled() for future in pool.futures] == [False] * len(NUMBERS)


@pytest.mark.parametrize(
    ("counts", "interval"),
    [
        # Newcombe's worked examples (Statistics in Medicine, 1998).
        ((81, 182, 0), (0.2553, 0.3662)),
        ((15, 133, 0), (0.0624, 0.1605)),
        ((0, 20, 0), (0, 0.1611)),
        ((20, 0, 0), (1 - 0.1611, 1)),
        ((81, 0, 182), (0.2553, 1)),
        ((0, 182, 81), (0, 0.3662)),
    ],
)
def test_the_interval_is_wilsons_widened_by_the_unknown_deals(counts, interval):
    found = Survey(*(tuple(range(count)) for count in counts))
    assert found.interval == pytest.approx(interval, abs=5e-5)


@pytest.mark.parametrize(
    ("numbers", "options", "cause"),
    [
        ([], {}, "at least one"),
        (range(5, 5), {}, "at least one"),
        (range(3), {}, "deal number"),
        (range(1, 2**33 + 1), {}, "deal number"),
        ([1, "2"], {}, "deal number"),
        (100, {}, "sequence"),
        ([1], {"max_positions": 0}, "max_positions"),
        ([1], {"timeout": -1}, "timeout"),
        ([1], {"max_in_flight": 0}, "max_in_flight"),
        ([1], {"executor": 4}, "executor"),
        ([1], {"progress": True}, "progress"),
    ],
)
def test_bad_arguments_are_refused_before_any_work(numbers, options, cause):
    with pytest.raises(SetupError, match=cause):
        survey(RULES, numbers, **options)
