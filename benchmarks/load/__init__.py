"""The load generator of `benchmarks.crowd`. It connects to loopback only."""
