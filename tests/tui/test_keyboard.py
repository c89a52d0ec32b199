import asyncio

from trainer.tui.timing import Keyboard, now


async def drain(keyboard):
    presses = [await keyboard.next(0.001, wary=True) for _ in range(30)]
    return "".join(press.character for press in presses if press)


async def test_a_key_held_since_before_the_paint_never_counts():
    keyboard = Keyboard()
    keyboard.painted()
    start = now() - 0.2
    for repeat in range(15):
        keyboard.press("h", start + 0.03 * repeat)
    assert await drain(keyboard) == ""


async def test_nor_does_one_whose_first_repeat_comes_just_after_the_paint():
    keyboard = Keyboard()
    keyboard.press("h", now() - 0.5)
    keyboard.painted()
    for repeat in range(5):
        keyboard.press("h", now() + 0.03 * repeat)
    await asyncio.sleep(0.13)
    assert await drain(keyboard) == ""


async def test_the_same_key_pressed_again_counts_and_so_does_a_quick_11():
    keyboard = Keyboard()
    keyboard.press("h", now() - 0.5)
    keyboard.painted()
    for character in "h11":
        keyboard.press(character, now())
    assert await drain(keyboard) == "h11"
