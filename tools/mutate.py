"""Break each rule in turn, and print every wrong rule that the tests let through.

    python tools/mutate.py [MODULE[:LINES]...]    such as _deal or _engine/piles:50-80

It works on a temporary copy, and needs `os.fork`. The usual tools pass over
properties, cached functions and module-level data, where many of the rules live.
"""

import ast
import os
import resource
import shutil
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import pytest
from hypothesis import HealthCheck, Phase, settings

ROOT = Path(__file__).resolve().parent.parent
# Each module that bears rules, with the test files most likely to notice first.
TESTS = {
    "_engine/rulebook": "house_rules autoplay penguin refusals run_limits legality",
    "_engine/legality": "house_rules refusals legality penguin run_limits packed",
    "_engine/autoplay": "autoplay position",
    "_engine/gestures": "gestures house_rules moves run_limits",
    "_engine/piles": "house_rules gestures packed refusals legality values",
    "_engine/packed": "packed",
    "_moves": "moves gestures",
    "_engine/setup": "position penguin",
    "_numbering": "rules packed",
    "_rules": "rules variants run_limits values",
    "_deal": "sisters deals penguin values game",
    "_game": "house_rules stats game values deals",
    "_turns": "house_rules game",
    "_stats": "stats",
    "_position": "position refusals gestures moves run_limits legality packed values",
    "_position_dict": "position_dict position",
    "_messages/refusals": "refusals legality words",
    "variants": "variants sisters deals plug_ins",
}
SLOW = "very_long or another_process"
# Of processor time, so that a busy machine does not seem to kill a mutant.
SECONDS_FOR_A_MUTANT = 15
BYTES_FOR_A_MUTANT = 2**31

SWAPS: dict[type[ast.AST], list[type[ast.AST]]] = {
    ast.Lt: [ast.LtE, ast.GtE],
    ast.LtE: [ast.Lt, ast.Gt],
    ast.Gt: [ast.GtE, ast.LtE],
    ast.GtE: [ast.Gt, ast.Lt],
    ast.Eq: [ast.NotEq],
    ast.NotEq: [ast.Eq],
    ast.Is: [ast.IsNot],
    ast.IsNot: [ast.Is],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Add],
    ast.Pow: [ast.Mult],
    ast.BitOr: [ast.BitAnd],
}
OPPOSITES = {"min": "max", "max": "min", "any": "all", "all": "any"}
MEMBERS = {
    "Build": ("SAME_SUIT", "ALTERNATE_COLOR"),
    "Spaces": ("ANY", "TOP_RANK"),
    "Runs": ("BY_HAND", "UNLIMITED"),
    "Autoplay": ("SAFE", "ALL"),
    "DealtHome": ("ACES", "ALL"),
    "Rank": ("ACE", "THREE"),
    "Reason": ("WRONG_RANK", "WRONG_SUIT"),
}


def wrong_versions(node: ast.AST) -> Iterator[ast.AST]:
    match node:
        case ast.Constant(bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(int(value)):
            yield from (ast.Constant(value + 1), ast.Constant(value - 1))
        case ast.Compare(left, ops, rights):
            for i, op in enumerate(ops):
                for swap in SWAPS[type(op)]:
                    yield ast.Compare(left, [*ops[:i], swap(), *ops[i + 1 :]], rights)
        case ast.BinOp(left, op, right):
            yield from (ast.BinOp(left, s(), right) for s in SWAPS.get(type(op), []))
        case ast.BoolOp(op, values):
            for i in range(len(values)):
                yield ast.BoolOp(op, values[:i] + values[i + 1 :])
        case ast.UnaryOp(ast.Not(), operand):
            yield operand
        case ast.IfExp(_, body, orelse):
            yield from (body, orelse)
        case ast.If(_, body, orelse):
            yield ast.If(ast.Constant(False), body, orelse)
        case ast.Expr(ast.Call()):
            yield ast.Pass()
        case ast.Name(name) if name in OPPOSITES:
            yield ast.Name(OPPOSITES[name])
        case ast.Attribute(ast.Name(kind) as owner, member) if kind in MEMBERS:
            first, second = MEMBERS[kind]
            yield ast.Attribute(owner, second if member == first else first)


def mutants(tree: ast.AST, node: ast.AST) -> Iterator[tuple[int, str, str]]:
    """Each mutant within a node: its line, what changed, and the whole source."""
    for field, value in ast.iter_fields(node):
        if field in ("annotation", "returns", "decorator_list"):
            continue
        children = value if isinstance(value, list) else [value]
        for i, child in enumerate(children):
            if not isinstance(child, ast.AST):
                continue
            for wrong in wrong_versions(child):
                changed = [*children[:i], wrong, *children[i + 1 :]]
                setattr(node, field, changed if isinstance(value, list) else wrong)
                source = ast.unparse(tree)
                setattr(node, field, value)
                old, new = (ast.unparse(n).splitlines()[0] for n in (child, wrong))
                yield child.lineno, f"{old}  ->  {new}", source
            yield from mutants(tree, child)


def passes(names: list[str]) -> bool:
    """Run test files in a fork, which has pytest and Hypothesis loaded already."""
    if child := os.fork():
        return os.waitpid(child, 0)[1] == 0
    resource.setrlimit(resource.RLIMIT_CPU, (SECONDS_FOR_A_MUTANT,) * 2)
    resource.setrlimit(resource.RLIMIT_AS, (BYTES_FOR_A_MUTANT,) * 2)
    for stream in (sys.stdout, sys.stderr):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    options = ["-x", "--assert=plain", "--tb=no", "-k", f"not ({SLOW})"]
    files = (next(Path("tests").rglob(f"test_{name}.py")) for name in names)
    os._exit(any(pytest.main([*options, str(file)]) for file in files))


def prepare(folder: Path) -> None:
    for part in ("src", "tests"):
        shutil.copytree(ROOT / part, folder / part)
    shutil.copy(ROOT / "pyproject.toml", folder)
    os.chdir(folder)
    sys.path.insert(0, str(folder / "src"))
    os.environ["PYTHONPATH"] = sys.path[0]
    sys.dont_write_bytecode = False
    settings.register_profile(
        "mutation",
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.explicit, Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    os.environ.update(HYPOTHESIS_PROFILE="mutation", PYTEST_DISABLE_PLUGIN_AUTOLOAD="1")


def survivors(wanted: str) -> int:
    module, _, lines = wanted.partition(":")
    ends = [int(end) for end in lines.split("-")] if lines else [1, sys.maxsize]
    path, names = Path(f"src/cellsolitaire/{module}.py"), TESTS[module].split()
    original = path.read_text(encoding="utf-8")

    def write(source: str) -> None:
        path.write_text(source, encoding="utf-8")
        for stale in path.parent.glob(f"__pycache__/{path.stem}.*"):
            stale.unlink()

    if not passes(names):
        sys.exit(f"the tests of {module} fail before any mutation")
    tree, tried, survived = ast.parse(original), 0, 0
    for line, change, source in mutants(tree, tree):
        if ends[0] <= line <= ends[-1]:
            write(source)
            tried += 1
            if passes(names):
                survived += 1
                print(f"{module}:{line}: {change}", flush=True)
    write(original)
    print(f"{wanted}: {tried} tried, {tried - survived} killed", flush=True)
    return survived


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        prepare(Path(folder))
        sys.exit(bool(sum(map(survivors, sys.argv[1:] or TESTS))))
