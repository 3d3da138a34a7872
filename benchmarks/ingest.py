"""Times `swatchery ingest` as a user runs it: into a new catalog, and again with nothing changed.

python -m benchmarks.ingest FEED [FEED ...]
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path


def timed_ingest(feed: str, db: Path) -> float:
    """Seconds taken. Prints them, with the rate, the cores kept busy and the peak memory."""
    command = [sys.executable, "-m", "swatchery", "ingest", feed, "--db", str(db), "--no-download", "--json"]
    started = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert process.stdout
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - started
    if status:
        sys.exit(f"Ingesting {feed} failed.")
    listings = json.loads(output)["listings"]
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    cores = (usage.ru_utime + usage.ru_stime) / seconds
    print(f"  {seconds:.2f} s, {listings / seconds:,.0f} listings/s, {cores:.1f} cores, {megabytes:.0f} MB")
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("feeds", nargs="+")
    for feed in parser.parse_args().feeds:
        print(feed)
        with tempfile.TemporaryDirectory() as folder:
            first, again = (timed_ingest(feed, Path(folder, "shop.db")) for _ in range(2))
        print(f"  The re-run is {first / again:.1f} times as fast.")


if __name__ == "__main__":
    main()
