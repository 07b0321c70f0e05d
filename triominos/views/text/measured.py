"""The stored experiments' figures, in words and as a table."""

from triominos.studies.estimates import Estimate
from triominos.studies.results import load
from triominos.views.controls import fold, html_table
from triominos.views.markup import Html, tag
from triominos.words import Words


def decimal(value: float, words: Words, spec: str) -> str:
    text = format(value, spec).replace("-", "−").replace(".", words("tips.decimal_mark"))
    return text.replace("%", words.mark("%"))


def mean_and_range(estimate: Estimate, words: Words, spec: str) -> tuple[str, str]:
    mean, low, high = (decimal(value, words, spec) for value in estimate)
    return mean, words("tips.range", low=low, high=high)


def measured_table(names: str, words: Words) -> Html:
    """A table of measured figures, with their intervals folded away."""
    found = load().rounds._asdict()
    specs = {"bridges": ".2f", "hexagons": ".2f", "starter_lead": "+.1f"}
    means, ranges = [], []
    for name in names.split():
        mean, likely = mean_and_range(found[name], words, specs.get(name, ".1%"))
        label = words(f"tips.figure.{name}")
        means.append((label, mean))
        ranges.append((label, tag("span.unbroken", likely)))
    what = words("tips.what")
    return tag(
        "div.stack",
        html_table([what, words("tips.measured")], means, "numbers.verdicts"),
        fold(words("tips.how_sure"), html_table([what, words("tips.likely")], ranges, "numbers")),
    )
