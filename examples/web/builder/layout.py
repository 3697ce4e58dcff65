"""Where each file goes in the site, so that no browser can mix the files of two builds.

    index.html            the page, which names the folder of its build
    service-worker.js     what keeps the site for offline use
    manifest.json, icon*  what a phone needs to put the game on its home screen
    licences.txt
    game-5f3a09c2d1e7/    scripts, styles, texts and python.zip
    pyodide-07c41be9aa02/

The name of each folder ends with a hash of its contents. When any file changes, its
address changes too, so an old copy in a cache is never taken for the new file.
"""

import base64
import hashlib
import json
import re
import shutil
from pathlib import Path

from . import BuildError, Files, inside

PAGE, SERVICE_WORKER = "index.html", "service-worker.js"
# Browsers remember the addresses of these files, so they must stay where they are.
AT_TOP = re.compile(r"manifest\.json|icon[^/]*|licences\.txt")
HASHED_FOLDER = re.compile(r"(?:game|pyodide)-[0-9a-f]{12}")


def arrange(game: Files, pyodide: Files) -> Files:
    """The whole site, in an order that is safe for writing it to a live host."""
    pyodide_folder = hashed_name("pyodide", pyodide)
    script = game["python.js"].replace(b"../pyodide/", f"../{pyodide_folder}/".encode())
    game = game | {"python.js": script}
    folder = hashed_name("game", game)

    page, service_worker = game.pop(PAGE).decode(), game.pop(SERVICE_WORKER)
    top = {name: game.pop(name) for name in list(game) if AT_TOP.fullmatch(name)}
    for name in game:  # src="main.js" becomes src="game-5f3a09c2d1e7/main.js".
        page = page.replace(f'="{name}"', f'="{folder}/{name}"')

    files = inside(pyodide_folder, pyodide) | inside(folder, game) | top
    hashes = {name: integrity(content) for name, content in sorted(files.items())}
    build = json.dumps({"folder": folder, "page": page, "files": hashes})
    return files | {
        f"{folder}/build.json": build.encode(),  # For an older build's service worker.
        SERVICE_WORKER: f"const BUILD = {build};\n".encode() + service_worker,
        PAGE: page.encode(),
    }


def integrity(content: bytes) -> str:
    """A hash in the form that a browser can check a download against."""
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def hashed_name(name: str, files: Files) -> str:
    listing = sorted((path, integrity(content)) for path, content in files.items())
    return f"{name}-{hashlib.sha256(json.dumps(listing).encode()).hexdigest()[:12]}"


def check_folder(folder: Path) -> None:
    """Refuse a folder that holds something other than an earlier build."""
    names = [path.name for path in folder.iterdir()] if folder.exists() else []
    if names and not any(map(HASHED_FOLDER.fullmatch, names)):
        raise BuildError(f"{folder} holds other files; choose a new or empty folder")


def write(site: Files, folder: Path) -> None:
    """Write a site, and delete all earlier builds except the one that it replaces.

    That one stays for pages that are still open, or that come from a stale cache.
    """
    replaced = folder / SERVICE_WORKER
    wanted = site[SERVICE_WORKER] + (
        replaced.read_bytes() if replaced.exists() else b""
    )
    for name, content in site.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    for path in folder.iterdir():
        if HASHED_FOLDER.fullmatch(path.name) and path.name.encode() not in wanted:
            shutil.rmtree(path)
