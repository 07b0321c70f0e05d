from xml.etree import ElementTree

from tests.support.known import ALL_56
from triominos import Board, Tile
from triominos.views.markup import tag


def numerals(svg):
    return [text.text for text in ElementTree.fromstring(svg).iterfind(".//{*}text")]


def test_tiles_and_boards_draw_themselves():
    assert numerals(Tile.parse("441")._repr_svg_()) == ["1", "4", "4"]
    assert sum(map(int, numerals(Board.parse(ALL_56)._repr_svg_()))) == 420
    assert numerals(Board()._repr_svg_()) == []


def test_text_stays_text():
    assert tag("p", "<b>&", title='"x"') == '<p title="&quot;x&quot;">&lt;b&gt;&amp;</p>'


def test_a_tiles_name_and_a_total_stay_on_one_line():
    whole = '<span class="tri-unbroken">{}</span>'.format
    assert tag("p", "<Lay> the 2-5-5.") == f"<p>&lt;Lay&gt; the {whole('2-5-5')}.</p>"
    assert tag("td", "4 − 5 (1 draw) = −1") == f"<td>4 {whole('− 5 (1 draw)')} {whole('= −1')}</td>"
    assert tag("textarea", "2-5-5") == "<textarea>2-5-5</textarea>"
