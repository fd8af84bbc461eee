"""The `posname` command."""

import signal
import sys

from . import _native


def main() -> int:
    """Run the command line, and return its exit status."""
    # Python's own handler would only note Ctrl-C, for when the command has ended.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _native.run(["posname", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
