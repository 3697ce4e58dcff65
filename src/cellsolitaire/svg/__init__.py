"""Pictures of boards, for help pages, manuals and notebooks."""

from ._picture import board

__all__ = ["board"]
