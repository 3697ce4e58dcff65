import os
import signal

import pytest
from hypothesis import HealthCheck, settings

from cellsolitaire import variants
from cellsolitaire.solver import _hint
from cellsolitaire.solver._search import backend as _backend
from cellsolitaire.solver._search.python.search import search

settings.register_profile(
    "quick",
    derandomize=True,
    database=None,
    deadline=None,
    # A property's examples may share its `backend`, which holds no state.
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.register_profile(
    "thorough", settings.get_profile("quick"), derandomize=False, max_examples=5000
)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "quick"))


@pytest.fixture(params=["c", "python"])
def backend(request):
    """Run the solver on each search in turn."""
    if request.param == "c" and _backend.BACKEND != "c":
        pytest.skip("the kernel is not in use")
    with pytest.MonkeyPatch.context() as patch:
        if request.param == "python":
            patch.setattr(_backend, "BACKEND", "python")
            patch.setattr(_backend, "search", search)
        yield request.param


@pytest.fixture(autouse=True)
def _forget_hints():
    """A remembered line would hide the search that a test has chosen or rigged."""
    _hint._list_for.cache_clear()


@pytest.fixture
def ctrl_c():
    """Heed Ctrl-C, here and in child processes: a shell's background job ignores it."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


@pytest.fixture
def own_registry(monkeypatch):
    """Forget the variants that a test registers."""
    variants.names()  # So that installed plug-ins land in the real one.
    monkeypatch.setattr(variants, "_known", dict(variants._known))
