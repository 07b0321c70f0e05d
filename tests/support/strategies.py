"""Hypothesis strategies that several tests share."""

from hypothesis import reject
from hypothesis import strategies as st

from triominos import Rules, SettingsError
from triominos.engine.rules import RULE_SETS, SETTINGS
from triominos.engine.settings import Choice, Number, Switch

# Joined emoji, a soft hyphen, half a character, marks that reverse text, and a long letter.
any_text = st.text(
    st.sampled_from('aB 1,👩\u200d👧\u00ad\ud800\u202e\u0301\u2028ﷺ"<\\'), max_size=34
)


def _values(kind):
    match kind:
        case Switch():
            return st.booleans()
        case Choice(options):
            return st.sampled_from(options)
        case Number(low, high, optional):
            return st.integers(low, high) | st.none() if optional else st.integers(low, high)


@st.composite
def any_rules(draw):
    changed = draw(st.lists(st.sampled_from(list(SETTINGS)), max_size=4))
    house = {setting: draw(_values(SETTINGS[setting].kind)) for setting in changed}
    try:
        return Rules(name=draw(st.sampled_from(list(RULE_SETS))), **house)
    except SettingsError:
        reject()  # more tiles to deal than the set has
