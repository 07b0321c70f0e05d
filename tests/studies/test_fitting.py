from triominos.site.cli import main
from triominos.studies.fitting import compare, fit
from triominos.teaching.weights import FITTED, Weights


def test_a_seed_repeats_a_fit(monkeypatch):
    monkeypatch.setattr("triominos.studies.fitting.DEALS_A_STEP", 2)
    assert fit(2, seed=1) == fit(2, seed=1) != FITTED


def test_a_fit_moves_towards_the_weights_that_win(monkeypatch):
    def wins(weights, deals, seed):
        return [float(weights.triple > FITTED.triple)] * deals

    monkeypatch.setattr("triominos.studies.fitting._wins", wins)
    assert fit(1, seed=0).triple > FITTED.triple


def test_the_comparison_plays_with_the_weights_that_it_is_given():
    contrary = Weights(*(-weight for weight in FITTED))
    assert compare(contrary, deals=10, seed=0).gain.mean < 0


def test_without_a_step_the_command_gives_the_present_weights_and_no_gain(capsys):
    assert main(["fit", "--steps", "0", "--deals", "2"]) == 0
    printed = capsys.readouterr().out
    assert f"open_table = {FITTED.open_table}" in printed
    assert "gain     0.0% (0.0% to 0.0%)" in printed
