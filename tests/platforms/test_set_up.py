"""Would the README's set-up find a wheel of every package, on machines that we lack?"""

import pytest

from tests.platforms.supplies import uv

PYTHONS = ["3.11", "3.12", "3.13", "3.14", "3.15"]
SYSTEMS = ["manylinux_2_28", "apple-darwin", "pc-windows-msvc"]


@pytest.mark.parametrize("processor", ["x86_64", "aarch64"])
@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("python", PYTHONS)
def test_the_set_up_resolves(python, system, processor):
    machine = ["--python-version", python, "--python-platform", f"{processor}-{system}"]
    # PyYAML lacks one wheel, but builds without a compiler.
    wheels_only = ["--only-binary", ":all:", "--no-binary", "nqueens-lib", "--no-binary", "pyyaml"]
    chosen = uv("compile", "requirements.txt", *machine, *wheels_only)
    intel_mac = (system, processor) == ("apple-darwin", "x86_64")
    arm_windows = (system, processor) == ("pc-windows-msvc", "aarch64")
    lacks_numba = (intel_mac and python >= "3.14") or (arm_windows and python in ("3.11", "3.15"))
    assert "\njupyter-book==" in chosen
    assert ("\nnumba==" not in chosen) == lacks_numba
    assert ("\nortools==" not in chosen) == (arm_windows or python == "3.15")
