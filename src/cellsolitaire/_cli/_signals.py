"""Delaying Ctrl-C during a step that must not be left half done."""

import signal
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager


@contextmanager
def ctrl_c_delayed() -> Iterator[None]:
    """Delay Ctrl-C until the block ends. A process started in it never gets Ctrl-C."""
    with ExitStack() as afterwards, ExitStack() as undo:

        def delay(*details: object) -> None:
            afterwards.callback(signal.raise_signal, signal.SIGINT)

        if threading.current_thread() is threading.main_thread():
            handler = signal.signal(signal.SIGINT, delay)
            undo.callback(signal.signal, signal.SIGINT, handler)
        # A new process inherits the signal mask, but not the handler.
        if hasattr(signal, "pthread_sigmask"):
            mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
            undo.callback(signal.pthread_sigmask, signal.SIG_SETMASK, mask)
        yield
