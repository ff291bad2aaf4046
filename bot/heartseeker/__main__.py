"""`python -m heartseeker`."""

import sys

from heartseeker.cli import main

if __name__ == "__main__":
    sys.exit(main())
