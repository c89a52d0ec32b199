"""The shipped simulator plays alike in a browser and on the desktop."""

from importlib.resources import files

import numpy as np
import pytest

from trainer.blackjack.simulation.flaws import Flaws
from trainer.blackjack.simulation.seating import Table
from trainer.options import game_of
from trainer.simulator.instance import Instance, start_of
from trainer.simulator.running import job_of

pytestmark = [pytest.mark.asyncio(loop_scope="session"), pytest.mark.long]

PLAY = """async ([code, inputs, rounds, figures]) => {
    const kernel = (await WebAssembly.instantiate(Uint8Array.from(code))).instance.exports;
    const arrays = {bool: Uint8Array, byte: Uint8Array, int: Int32Array, double: Float64Array, int64_t: BigInt64Array};
    for (const [exported, locate] of Object.entries(kernel)) {
        const [, name, type, isPointer] = exported.split(/[ *]/);
        if (!(name in inputs)) continue;
        const items = arrays[type].from(inputs[name], type === "int64_t" ? BigInt : Number);
        let address = Number(locate() % 2n ** 32n);
        if (isPointer !== undefined) {
            const room = kernel.memory.grow(Math.ceil(items.byteLength / 2 ** 16)) * 2 ** 16;
            address = new Uint32Array(kernel.memory.buffer, address)[0] = room;
        }
        new arrays[type](kernel.memory.buffer, address).set(items);
    }
    kernel.begin();
    kernel.play(rounds);
    return [...new Float64Array(kernel.memory.buffer, kernel.tally(), figures)];
}"""


async def test_chromium_gives_the_same_tallies(browser):
    job = job_of(game_of(), Table(seats=3), 1, Flaws(lost_rate=0.001, deck_errors={0: {0: 3, 26: 1}}))
    desktop = Instance(job.inputs)
    desktop.begin(1, 0)
    assert desktop.play(20_000) >= 20_000
    tally = desktop.tally().ravel().tolist()

    inputs = {name: np.asarray(value, float).ravel().tolist() for name, value in job.inputs.items()}
    inputs |= {name: [str(number)] for name, number in start_of(1, 0).items()}  # Too long for a double.
    code = list(files("trainer.simulator").joinpath("kernel.wasm").read_bytes())
    page = await browser.new_page()
    assert await page.evaluate(PLAY, [code, inputs, 20_000, len(tally)]) == tally
    await page.close()
