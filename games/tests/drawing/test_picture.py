import re
import subprocess
import sys

import pytest
from PIL import ImageChops, ImageColor

from games.drawing import palette
from games.drawing.canvas import Canvas
from games.drawing.charts import Series, line_chart
from games.drawing.picture import draw_picture, draw_preview
from games.tests.drawing.samples import (
    FONTS,
    STATIC,
    UNDRAWABLE,
    needs_cjk,
    needs_emoji,
    opened,
    poster,
    row,
)

both = pytest.mark.parametrize("draw", [draw_picture, draw_preview])


def colours(image):
    return {colour for _, colour in image.getcolors(1 << 24)}


def test_the_picture_grows_and_the_preview_does_not():
    two, twenty = poster(*[row()] * 2), poster(*[row()] * 20)
    short, tall = (opened(draw_picture(each, FONTS)) for each in (two, twenty))
    assert short.width == tall.width == 1080
    assert tall.height > short.height + 18 * 90
    assert {opened(draw_preview(each, FONTS)).size for each in (two, twenty)} == {(1200, 630)}


@both
@pytest.mark.parametrize(
    "names",
    [
        ("Łucja", "Żucja"),
        pytest.param(("李明", "王芳"), marks=needs_cjk),
        pytest.param(("🦊", "🐸"), marks=needs_emoji),
    ],
)
def test_different_names_make_different_pictures(draw, names):
    assert len({draw(poster(row(name)), FONTS) for name in names}) == 2
    assert len({draw(poster(row(), verdict=f"{name} wins"), FONTS) for name in names}) == 2


def test_the_chart_and_the_highlights_are_drawn():
    chart = line_chart([Series("Ben", "teal", [0, -5, 9])], ["", "3", "4"], low_on_top=True)
    plain, charted, noted = (
        colours(opened(draw_picture(poster(row(), **more), FONTS)))
        for more in ({}, {"chart": chart}, {"highlights": ["A record"]})
    )
    assert ImageColor.getrgb(palette.player("teal")) in charted - plain
    assert ImageColor.getrgb(palette.player("gold")) in noted - plain


@both
def test_a_long_name_stops_short_of_a_long_total(draw):
    def picture(name, figure):
        return opened(draw(poster(row(name, figure=figure)), FONTS))

    name = ImageChops.difference(picture("W" * 60, "-9999999"), picture("", "-9999999")).getbbox()
    total = ImageChops.difference(picture("", "-9999999"), picture("", "")).getbbox()
    assert name[2] < total[0]


def test_the_longest_result_keeps_inside_the_margins():
    names = [letter * 60 for letter in "WMOQGHNUDBCAXYZKRSTV"]
    series = [Series(name, "red", [0, at * -499_999]) for at, name in enumerate(names)]
    longest = poster(
        *(row(name, remark=name, figure="-9999999") for name in names),
        verdict=f"{', '.join(names[:5])} share the win",
        chart=line_chart(series, ["", "3"], low_on_top=True),
        highlights=[" and ".join(names[:3])],
    )
    image = opened(draw_picture(longest, FONTS))
    ground = {ImageColor.getrgb(each) for each in (palette.FELT, palette.GOLD, palette.PAPER)}
    width, height = image.size
    for margin in (
        (0, 0, 40, height),
        (width - 40, 0, width, height),
        (0, height - 30, *image.size),
    ):
        assert colours(image.crop(margin)) <= ground


@both
@pytest.mark.parametrize("name", [UNDRAWABLE, "a\nb\x00", "\u200d", "\u0301", "\ud83e", "\u202eab"])
def test_odd_characters_still_make_a_picture(draw, name):
    odd = poster(row(name, initial=name[0]), verdict=name, highlights=[name])
    assert ImageColor.getrgb(palette.player("red")) in colours(opened(draw(odd, FONTS)))


@both
def test_latin_names_never_scan_the_system(draw, system_fonts_in):
    system_fonts_in(lambda: pytest.fail("The system's fonts were scanned."))
    draw(poster(row("Zoë O’Żółć " * 6, figure="-5"), verdict="Šárka wins"), FONTS)


def test_shapes_have_smooth_edges():
    line, disc = Canvas(60, 60, "#000"), Canvas(60, 60, "#000")
    line.line([(5, 5), (55, 22)], 5, "#fff")
    disc.disc(30, 30, 20, "#fff")
    assert len(colours(line.image)) > 8
    assert len(colours(disc.image)) > 8


def test_the_colours_are_those_of_the_pages():
    css = (STATIC / "css/base.css").read_text(encoding="utf-8")
    assert dict(re.findall(r"\.(\w+) \{ --player: (#\w+)", css)) == palette.PLAYERS
    for name, colour in vars(palette).items():
        if name.isupper() and isinstance(colour, str):
            assert f"--{name.lower().replace('_', '-')}: {colour};" in css


@pytest.mark.process
def test_a_poster_can_be_made_without_loading_pillow():
    code = "import sys, games.drawing.poster; sys.exit('PIL' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], cwd=STATIC.parent, check=True)
