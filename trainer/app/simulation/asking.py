"""The simulator's forms as the page has them: their fields, and what comes of the texts and the edited settings."""

from collections.abc import Mapping

from trainer.app.calls import page_call
from trainer.app.settings.forms import Edits, Fields, FormReading, edited_choices, form_fields, read_form
from trainer.app.simulation import forms
from trainer.app.simulation.running import SimRequest, Simulated
from trainer.app.simulation.trips import TripOutlook, plan_trip
from trainer.progress import Progress

Texts = Mapping[str, str]  # By the key of the field. One that is left out keeps what the form began with.


def _all_of(fields: Fields, texts: Texts) -> Texts:
    return {each.key: each.text for each in fields.typed} | dict(texts)


@page_call()
def run_form(request: SimRequest) -> Fields:
    return Fields(forms.run_fields(request), form_fields(forms.RUN_KEYS, request.choices))


@page_call()
def ramp_form(request: SimRequest) -> Fields:
    return Fields(forms.ramp_fields({}), form_fields(forms.RAMP_KEYS, request.choices))


@page_call()
def trip_form() -> Fields:
    return Fields(forms.trip_fields({}), [])


@page_call()
def preview_request(request: SimRequest, edits: Edits) -> FormReading:
    return read_form(edits, request.choices)


@page_call()
def edited_request(request: SimRequest, texts: Texts, edits: Edits) -> SimRequest:
    return forms.read_run(_all_of(run_form(request), texts), edited_choices(edits, request.choices))


@page_call()
def ramp_request(request: SimRequest, texts: Texts, edits: Edits) -> SimRequest:
    return forms.read_ramp(request, _all_of(ramp_form(request), texts), edited_choices(edits, request.choices))


@page_call()
def typed_trip(simulated: Simulated, texts: Texts, progress: Progress | None = None) -> TripOutlook:
    return plan_trip(simulated, forms.read_trip(_all_of(trip_form(), texts)), progress)
