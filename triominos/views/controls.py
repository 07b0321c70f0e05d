"""Buttons, forms and tables. `data-do` names the action that the front end sends back."""

from collections.abc import Iterable, Mapping, Sequence
from urllib.parse import urlsplit

from triominos.boundary import Fill, LocalJob
from triominos.views.markup import Content, Html, Offer, tag


def button(
    label: Content, action: str, value: object = "", look: str = "", **attributes: object
) -> Html:
    return tag(
        f"button.button.{look}",
        label,
        type="button",
        data_do=action,
        data_value=value,
        **attributes,
    )


def local_button(label: Content, job: LocalJob, look: str = "", **attributes: object) -> Html:
    """A button that the front end deals with alone, such as turning a tile or printing."""
    return tag(f"button.button.{look}", label, type="button", data_local=job, **attributes)


def row(*contents: Content) -> Html:
    return tag("div.row", *contents)


def chips(label: str, action: str, options: Mapping[str, str], selected: object) -> Html:
    """A few options side by side, of which one is pressed."""
    buttons = (
        button(text, action, value, "chip", aria_pressed=str(value == selected).lower())
        for value, text in options.items()
    )
    return tag("div.chips", buttons, role="group", aria_label=label)


def select(label: str, options: Mapping[str, str], selected: object, **attributes: object) -> Html:
    choices = (
        tag("option", text, value=value, selected=value == str(selected))
        for value, text in options.items()
    )
    menu = tag("select", choices, **attributes)
    if "data_do" in attributes and not attributes.get("disabled"):
        menu.offers = tuple(Offer(str(attributes["data_do"]), value) for value in options)
    return tag("label.field", tag("span", label), menu)


def slider(label: str, action: str, stops: range, value: int) -> Html:
    ends = {"min": stops[0], "max": stops[-1], "step": stops.step}
    control = tag("input", type="range", value=value, **ends, data_do=action)
    control.offers = tuple(Offer(action, str(stop)) for stop in stops)
    return tag("label.field.slider", tag("span", label), control)


def text_field(label: str, name: str, value: object = "", **attributes: object) -> Html:
    box = tag("input", type="text", name=name, value=value, autocomplete="off", **attributes)
    return tag("label.field", tag("span", label), box)


def number_entry(label: str, name: str, value: object, sign_label: str, *more: Content) -> Html:
    box = text_field(label, name, value, inputmode="numeric")
    return tag("div.entry", box, local_button("±", "sign", aria_label=sign_label), *more)


def text_area(label: str, name: str, value: str, hint: str) -> Html:
    box = tag("textarea", value, name=name, rows=2, placeholder=hint, autocapitalize="words")
    return tag("label.field", tag("span", label), box)


def device_field(name: Fill) -> Html:
    """Filled in by the front end as the form is sent."""
    return tag("input", type="hidden", name=name, data_fill=name)


def file_button(
    label: str,
    action: str,
    limit: int,
    accept: str = ".json,application/json",
    fill: Fill | None = None,
) -> Html:
    """With `fill`, it is sent as a form: the `file`, and that field from the device."""
    picker = tag(
        "input.unseen",
        type="file",
        accept=accept,
        data_do=action,
        data_limit=limit,
        data_fill=fill,
    )
    return tag("label.button", label, picker)


def form(action: str, *contents: Content, about: str = "", fleeting: bool = False) -> Html:
    """Unsent text is kept under the action and `about`; if `fleeting`, only while it is shown."""
    return tag(
        "form.form", *contents, data_do=action, data_about=about or None, data_fleeting=fleeting
    )


def submit(label: str, look: str = "main") -> Html:
    return tag(f"button.button.{look}", label, type="submit")


def fold(summary: str, *contents: Content) -> Html:
    return tag("details.fold", tag("summary", summary), *contents)


def message(*contents: Content, tone: str = "", show: bool = False) -> Html:
    """What just happened. The front end reads it out and, with `show`, scrolls to it."""
    return tag(f"div.message.{tone}", *contents, data_say=True, data_show=show)


def page_link(label: str, page: str, look: str = "", **attributes: object) -> Html:
    """A link to a page of the book, given as `name`, `name#part` or `name?query#part`."""
    target = urlsplit(page)
    address = target._replace(path=f"{target.path}.html").geturl()
    return tag(f"a.{look}", label, href=address, **attributes)


def html_table(head: Sequence[Content], rows: Iterable[Sequence[Content]], look: str = "") -> Html:
    """The first cell of each row is its heading."""
    top = tag("tr", (tag("th", cell, scope="col") for cell in head))
    body = (
        tag("tr", tag("th", first, scope="row"), (tag("td", cell) for cell in rest))
        for first, *rest in rows
    )
    return tag(f"table.grid.{look}", tag("thead", top), tag("tbody", body))
