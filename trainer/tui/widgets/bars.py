"""The line at the top of a screen, with its title, and the one at its foot that names its keys."""

from rich.text import Text
from textual import events
from textual.binding import ActiveBinding

from trainer.display.pictures import Picture
from trainer.tui.widgets.canvas import Canvas, clipped, spread


class TitleBar(Canvas):
    DEFAULT_CSS = "TitleBar { dock: top; height: 1; padding: 0 1; background: $panel; }"

    def on_mount(self) -> None:
        for name in ("title", "sub_title"):
            self.watch(self.screen, name, self.redraw)

    def draw(self, width: int, height: int) -> Picture:
        title = self.screen.title or ""
        detail = clipped(Text(self.screen.sub_title or "", "dim"), max(width - len(title) - 2, width // 3))
        return Picture([spread(Text(title, "bold"), detail, width)])


class KeyBar(Canvas):
    """Textual's footer builds a widget for each key and lays the screen out again whenever the focus moves."""

    DEFAULT_CSS = "KeyBar { dock: bottom; height: 1; background: $panel; }"

    def on_mount(self) -> None:
        self.screen.bindings_updated_signal.subscribe(self, lambda _: self.redraw())

    def draw(self, width: int, height: int) -> Picture:
        by_action: dict[str, ActiveBinding] = {}
        for active in self.screen.active_bindings.values():
            if active.binding.show:
                by_action.setdefault(active.binding.action, active)
        keys = [self._draw_key(active) for active in by_action.values()]
        roomy = Text.assemble(" ", Text("  ").join(keys))
        return Picture([roomy if roomy.cell_len <= width else Text(" ").join(keys)])

    def _draw_key(self, active: ActiveBinding) -> Text:
        binding = active.binding
        return Text.assemble(
            (self.app.get_key_display(binding), f"bold {self.app.current_theme.accent}"),
            f" {binding.description}",
            style="" if active.enabled else "dim",
            meta={"binding": binding.key},
        )

    def on_click(self, event: events.Click) -> None:
        event.prevent_default()  # To a screen, a click on any other canvas means "go on".
        if key := event.style.meta.get("binding"):
            self.app.simulate_key(key)
