"""Random types on other processors, under emulators. Of these only SPARC traps on misalignment."""

import pytest
from model import Target, World
from random_types import POLICIES
from sde_testing import find_program
from trial import SEEDS, STORAGES, Trial

# The compiler, its flags, the emulator, and how many types go into one program.
LINUX = ("-static", "-O2")
MACHINES = {
    Target("sparc64", 64, 16): ("sparc64-linux-gnu-gcc", LINUX, ["qemu-sparc64"], 40),
    Target("m68k", 32, 2): ("m68k-linux-gnu-gcc", LINUX, ["qemu-m68k"], 25),
    Target("arm", 32, 8): ("arm-linux-gnueabihf-gcc", LINUX, ["qemu-arm"], 25),
    Target("avr", 16, 1, has_f64=False): (
        "avr-gcc",
        ("-mmcu=atmega1284p", "-Os"),
        ["simavr", "-m", "atmega1284p", "-f", "16000000"],
        12,
    ),
}
CASES = [(target, policy) for target in MACHINES for policy in POLICIES]


@pytest.mark.parametrize("target, policy", CASES, ids=lambda each: getattr(each, "name", each))
@pytest.mark.parametrize("seed", SEEDS)
def test_objects_behave_as_their_model(tmp_path, seed, target, policy):
    compiler, flags, (emulator, *options), count = MACHINES[target]
    turn = seed + CASES.index((target, policy))
    world = World(policy, target, STORAGES[turn % len(STORAGES)])
    trial = Trial(tmp_path, world, f"{seed} {target.name} {policy}", count)
    trial.build(compiler, *flags, f"-DSDE_CHECKS={turn % 2}")
    trial.run(find_program(emulator), *options)
