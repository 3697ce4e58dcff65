"""The order of results, and how far workers run ahead. See also test_survey.py."""

import contextlib
import itertools
import sys
import threading
from concurrent.futures import CancelledError, Executor, Future, ThreadPoolExecutor

import pytest

from cellsolitaire import SetupError
from cellsolitaire.solver._search import batches
from cellsolitaire.solver._search.batches import results_in_order


class Immediate(Executor):
    """Runs each batch as it is submitted, and notes its size."""

    def __init__(self):
        self.sizes = []

    def submit(self, run, /, work, numbers, tag):
        self.sizes.append(len(numbers))
        future = Future()
        future.set_result(run(work, numbers, tag))
        return future


@pytest.fixture
def clock(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(batches.time, "perf_counter", lambda: now[0])
    return now


def test_other_workers_go_on_behind_a_slow_deal_but_only_so_far():
    numbers, is_full, most_ahead = itertools.count(), threading.Event(), 4 * 1000

    def work(number):
        assert number or is_full.wait(60)
        return number

    def progress(done):
        if done == most_ahead - 1 and not is_full.is_set():
            assert next(numbers) == most_ahead
            is_full.set()

    with ThreadPoolExecutor(2) as pool:
        found = results_in_order(work, numbers, pool, 4, progress)
        assert list(itertools.islice(found, most_ahead)) == list(range(most_ahead))
        assert next(found) == most_ahead + 1
        found.close()


@pytest.mark.parametrize(("seconds", "size"), [(0, 500), (2**-8, 25), (1, 1)])
def test_batches_grow_to_suit_the_time_that_a_deal_takes(clock, seconds, size):
    def work(number):
        clock[0] += seconds

    pool = Immediate()
    assert len(list(results_in_order(work, range(3000), pool, 2))) == 3000
    assert (pool.sizes[0], max(pool.sizes)) == (1, size)


def test_a_batch_that_turns_slow_is_shared_out_and_nothing_is_lost_or_repeated(clock):
    worked = []

    def work(number):
        clock[0] += 1 if 700 <= number < 900 else 0
        worked.append(number)
        return -number

    pool = Immediate()
    found = list(results_in_order(work, range(1500), pool, 3))
    assert found == [-number for number in range(1500)]
    assert sorted(worked) == list(range(1500))
    assert pool.sizes.count(1) > 100


def test_nothing_is_read_before_it_is_needed():
    numbers = itertools.count()
    found = results_in_order(str, numbers, None, 64)
    assert (next(numbers), next(found), next(numbers)) == (0, "1", 2)


def test_an_executor_that_is_shut_down_with_its_work_cancelled_ends_the_wait():
    class ShutDown(Executor):
        def submit(self, *work):
            future = Future()
            future.cancel()  # All that shutdown(cancel_futures=True) does to a future.
            return future

    def consume():
        try:
            list(results_in_order(str, range(9), ShutDown(), 4))
        except CancelledError:
            has_ended.set()

    has_ended = threading.Event()
    threading.Thread(target=consume, daemon=True).start()
    assert has_ended.wait(30)


def test_ctrl_c_at_any_step_of_a_wait_leaves_the_executor_able_to_finish():
    class Later(Executor):
        def submit(self, run, /, *arguments):
            future = Future()
            future.set_running_or_notify_cancel()
            jobs.append(lambda: future.set_result(run(*arguments)))
            if len(jobs) == 3:
                jobs[0]()
            return future

    def interrupt(frame, event, argument):
        # Python heeds a signal when a function begins, or a C function has returned.
        if event in ("call", "c_return") and next(steps) == step:
            raise KeyboardInterrupt

    # Interrupt at the first step, then at the second, until the wait ends first.
    for step in itertools.count():
        jobs, steps = [], itertools.count()
        found = results_in_order(str, range(3), Later(), 3)
        assert next(found) == "0"
        jobs[1]()
        with contextlib.suppress(KeyboardInterrupt):
            try:
                sys.setprofile(interrupt)
                assert next(found) == "1"
            finally:
                sys.setprofile(None)
        (worker := threading.Thread(target=jobs[2], daemon=True)).start()
        worker.join(30)
        assert not worker.is_alive()
        if next(steps) <= step:  # The wait ended before the interruption was due.
            break
    assert step > 10


def test_a_dask_client_is_refused_with_what_to_give_instead():
    class Client:  # Like Dask's, it has `submit` but is no Executor.
        submit = Immediate.submit

    with pytest.raises(SetupError, match=r"must be an Executor.*get_executor\(\)"):
        results_in_order(str, range(9), Client(), 4)
