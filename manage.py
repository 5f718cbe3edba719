#!/usr/bin/env python
from dilim.cli import main

if __name__ == "__main__":
    main()
