"""What Linux tells of a server's processes."""

from contextlib import suppress
from pathlib import Path


def is_running(pid):
    with suppress(OSError):
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    return False


def worker_of(site, socket):
    """The worker that holds the server's end of this game socket."""
    ends = (f"0100007F:{site.port:04X}", f"0100007F:{socket.raw.local_address[1]:04X}")
    rows = (line.split() for line in Path("/proc/net/tcp").read_text().splitlines())
    name = next(f"socket:[{row[9]}]" for row in rows if (row[1], row[2]) == ends)
    return next(worker for worker in site.workers if name in _files_of(worker))


def _files_of(pid):
    for file in Path(f"/proc/{pid}/fd").iterdir():
        with suppress(OSError):
            yield str(file.readlink())


def descendants(pid, named=""):
    """List the descendants whose command contains `named`, the oldest first."""
    found = []
    for file in Path(f"/proc/{pid}/task").glob("*/children"):
        with suppress(OSError):
            for child in map(int, file.read_text().split()):
                found += [child, *descendants(child)]
    return [each for each in found if named in command_of(each)]


def command_of(pid):
    """Return the command line, which is empty for a process that has ended."""
    try:
        return Path(f"/proc/{pid}/cmdline").read_text()
    except OSError:
        return ""
