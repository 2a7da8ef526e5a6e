"""The runner for Java, C++ and Go, which uses the compilers on this machine."""
