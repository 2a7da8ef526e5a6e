"""nbval pretty-prints each message of a kernel for a log that is off. A player's takes seconds."""

import nbval.kernel

nbval.kernel.pformat = type
