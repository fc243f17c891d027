import pytest
from PIL import ImageChops

from games.drawing import fonts, text
from games.drawing.canvas import Canvas
from games.tests.drawing.samples import (
    FONTS,
    UNDRAWABLE,
    needs_cjk,
    needs_dejavu,
    needs_emoji,
    needs_shaping,
)

SANS = text.Style(fonts.Typeface(FONTS, bold=True), 48)
SERIF = text.Style(fonts.Typeface(FONTS, serif=True, bold=True), 48)
FAMILY = "👨\u200d👩\u200d👧"


def drawn(words, style=SANS):
    canvas = Canvas(400, 100, "#000")
    canvas.write(20, 50, words, style, "#fff")
    return canvas.image


def assert_own_glyphs(letters, style):
    """Boxes would all look alike, whichever font they came from."""
    pictures = {drawn(each, style).tobytes() for each in [*letters, UNDRAWABLE, ""]}
    assert len(pictures) == len(letters) + 2


@pytest.mark.parametrize("style", [SANS, SERIF])
def test_accented_letters_need_no_system_font(style, system_fonts_in):
    system_fonts_in(list)
    assert_own_glyphs("eéëLŁzżźșğ", style)


@needs_shaping
def test_stacked_accents_need_no_system_font(system_fonts_in):
    system_fonts_in(list)
    assert_own_glyphs("êễếệ", SANS)
    assert drawn("ễ", SERIF) == drawn("ễ", SANS)


def test_an_accent_typed_apart_looks_the_same():
    assert drawn("Zoe\u0308") == drawn("Zoë")


@needs_cjk
@pytest.mark.parametrize("style", [SANS, SERIF])
def test_cjk_letters_have_their_own_glyphs(style):
    assert_own_glyphs("李明王芳さく김민", style)


@needs_emoji
def test_emoji_have_their_own_glyphs_in_colour_at_the_size_of_the_text():
    assert_own_glyphs("🦊🐸😀⭐", SANS)
    for emoji in ("🦊", "😀", "❤\ufe0f"):
        picture = drawn(emoji)
        red, _, blue = picture.split()
        assert ImageChops.difference(red, blue).getextrema()[1] > 100
        _, top, _, bottom = picture.getbbox()
        assert 40 < bottom - top < 64


@needs_emoji
@needs_shaping
def test_emoji_sequences_are_one_glyph():
    sequences = [FAMILY, "🇬🇧", "🇬🇷", "👍🏽", "👍🏿", "1\ufe0f\u20e3"]
    assert_own_glyphs([*sequences, "👨", "👍"], SANS)
    for each in sequences:
        assert text.width(each, SANS) == pytest.approx(text.width("🦊", SANS), abs=2)


@needs_dejavu
@needs_shaping
def test_right_to_left_words_run_from_the_right():
    assert [run.text for run in text.runs("A שרה כהן wins", SANS)] == [
        *("A ", "כהן", " ", "שרה", " wins")
    ]


@needs_dejavu
@needs_shaping
def test_arabic_letters_join():
    assert text.width("سسس", SANS) < 0.9 * 3 * text.width("س", SANS)


def test_without_shaping_joiners_are_left_out(system_fonts_in, monkeypatch):
    system_fonts_in(list)
    monkeypatch.setattr(fonts, "SHAPING", False)
    assert [(run.text, run.direction) for run in text.runs("a\u200db c", SANS)] == [("ab c", None)]


def test_a_damaged_font_is_passed_over(system_fonts_in, tmp_path):
    (tmp_path / "a.ttf").write_bytes(b"not a font")
    (tmp_path / "b.ttc").write_bytes(b"ttcf" + b"\xff" * 8)
    system_fonts_in(lambda: [tmp_path, tmp_path / "missing"])
    assert drawn("李") == drawn(UNDRAWABLE) != drawn("")


def test_letters_keep_their_parts_together():
    letters = ["🇬🇧", "🇬🇷", FAMILY, "👍🏽", "प्रि", "या", "x\u0301", " ", "a"]
    assert text.graphemes("".join(letters)) == letters


def test_long_text_is_clipped_to_its_room():
    assert text.clipped("Nana", SANS, 300) == "Nana"
    short = text.clipped("W" * 60, SANS, 300)
    assert short.endswith("W…")
    assert 240 < text.width(short, SANS) <= 300


def test_wrapping_breaks_a_word_only_if_it_must():
    assert text.wrapped("Nana and Cleo share", SANS, 260) == ["Nana and", "Cleo share"]
    lines = text.wrapped("W" * 60, SANS, 260)
    assert "".join(lines) == "W" * 60
    assert max(text.width(line, SANS) for line in lines) <= 260


def test_a_verdict_too_long_to_fit_keeps_its_verb():
    lines, style = text.fitted("Bartholomew, " * 40 + "Ben share the win", SERIF, 500, 90, 30)
    assert (len(lines), style.size) == (3, 30)
    assert lines[-1].startswith("…")
    assert lines[-1].endswith("share the win")
