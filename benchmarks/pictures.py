"""The memory that one uploaded picture takes: `python -m benchmarks.pictures`.

Each picture goes through the API to a new server. The peaks are Linux's own (`VmHWM`).
"""

import io
import re
import tempfile
import time
from pathlib import Path

import pillow_heif
from PIL import Image

from benchmarks.report import heading, row
from benchmarks.sizes import IS_TINY
from tests.support.processes import descendants
from tests.support.site import CLIENT, PATIENCE, Site
from tests.support.table import account

SIDE = 600 if IS_TINY else 8000
KINDS = {
    "JPEG": ("jpeg", {}),
    "Progressive JPEG": ("jpeg", {"progressive": True}),
    "WebP": ("webp", {"method": 0}),
    "PNG": ("png", {"compress_level": 3}),
    # A phone also stores it in tiles.
    "HEIC": ("heif", {"tile_size": 512, "quality": 30, "enc_params": {"preset": "ultrafast"}}),
}


def made(suffix: str, options: dict[str, object]) -> bytes:
    """Smooth, so that it stays under 10 MB as a PNG too."""
    round_, straight = Image.radial_gradient("L"), Image.linear_gradient("L")
    picture = Image.merge("RGB", [round_, straight, straight.rotate(90)])
    picture.resize((SIDE, SIDE), Image.Resampling.NEAREST).save(
        file := io.BytesIO(), suffix, **options
    )
    return file.getvalue()


def peak_megabytes(pid: int) -> int:
    return int(re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) // 1024


def upload(site: Site, name: str, content: bytes) -> tuple[int, int, int, str]:
    options = {"headers": {"Authorization": account(site)}, "timeout": 5 * PATIENCE}
    number = CLIENT.get(f"{site.url}/api/v1/questions/", **options).json()["results"][0]["id"]
    pid, start = site.process.pid, time.perf_counter()
    before, address = peak_megabytes(pid), f"{site.url}/api/v1/questions/{number}/media/"
    CLIENT.put(address, files={"file": (name, content)}, **options).raise_for_status()
    seconds = time.perf_counter() - start
    child = max(map(peak_megabytes, descendants(pid)), default=0)  # it waits for another call
    return before, peak_megabytes(pid), child, f"{seconds:.1f}"


def main() -> None:
    pillow_heif.register_heif_opener()
    title = f"{SIDE**2 / 10**6:g} megapixels"
    heading(title, "Server before, MB", "Server's peak, MB", "Child's peak, MB", "Seconds")
    with tempfile.TemporaryDirectory() as folder, Site(Path(folder)) as site:
        site.serve().kill()  # the first start loads the starter decks, which would be its peak
        for kind, (suffix, options) in KINDS.items():
            content = made(suffix, options)
            row(kind, *upload(site.serve(), f"picture.{suffix}", content))
            site.kill()


if __name__ == "__main__":
    main()
