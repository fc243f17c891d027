"""A result as a PNG: a tall one for the family chat and a wide one for link previews."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from games.drawing import ornaments, palette, text
from games.drawing.canvas import Canvas
from games.drawing.charts import Chart
from games.drawing.fonts import Typeface
from games.drawing.poster import Poster, PosterRow
from games.drawing.text import Style

WIDTH = 1080
PREVIEW_WIDTH, PREVIEW_HEIGHT = 1200, 630
_EDGE, _GAP, _PADDING = 48, 16, 32
_INNER = WIDTH - 2 * _EDGE
_LEADING = 1.22
_PREVIEW_ROWS = 5
_MOST_DISCS = 3


class _Type(NamedTuple):
    plain: Typeface
    bold: Typeface
    serif: Typeface

    @classmethod
    def within(cls, folder: Path) -> "_Type":
        return cls(
            Typeface(folder), Typeface(folder, bold=True), Typeface(folder, serif=True, bold=True)
        )


class _Line(NamedTuple):
    words: str
    style: Style
    colour: str
    space_below: int = 0

    @property
    def height(self) -> int:
        return round(self.style.size * _LEADING)


def draw_picture(poster: Poster, font_folder: Path) -> bytes:
    """Portrait, and as tall as it needs."""
    type_ = _Type.within(font_folder)
    heading = _heading(poster, type_, _INNER - 2 * _GAP, small=38, large=116, height=280)
    note_style = Style(type_.plain, 36)
    notes = [text.wrapped(each, note_style, _INNER - 90) for each in poster.highlights]
    row_height = 148 if len(poster.rows) <= 6 else 124 if len(poster.rows) <= 12 else 104

    banner = 244 + _height(heading) + 52
    chart_top = banner + _EDGE + len(poster.rows) * (row_height + _GAP)
    notes_top = chart_top + (_chart_height(poster.chart) + _GAP if poster.chart else 0)
    notes_height = sum(48 * len(lines) + _GAP for lines in notes) + _GAP if notes else 0
    canvas = Canvas(WIDTH, notes_top + notes_height + _EDGE - _GAP, palette.PAPER)

    canvas.box(0, 0, WIDTH, banner, palette.FELT)
    canvas.box(0, banner, WIDTH, 8, palette.GOLD)
    ornaments.fan(canvas, WIDTH / 2, 126, 148, crowned=any(row.won for row in poster.rows))
    _centred(canvas, WIDTH / 2, 244, heading)
    _standings(canvas, type_, poster.rows, _EDGE, banner + _EDGE, _INNER, row_height)
    if poster.chart:
        _chart(canvas, type_, poster.chart, chart_top)
    y = notes_top + _GAP + 24
    for lines in notes:
        ornaments.star(canvas, _EDGE + 32, y, 19, palette.player("gold"))
        for line in lines:
            canvas.write(_EDGE + 70, y, line, note_style, palette.INK)
            y += 48
        y += _GAP
    return canvas.png()


def draw_preview(poster: Poster, font_folder: Path) -> bytes:
    """The verdict beside the top of the standings, at Open Graph's size."""
    type_, felt = _Type.within(font_folder), 590
    canvas = Canvas(PREVIEW_WIDTH, PREVIEW_HEIGHT, palette.PAPER)
    canvas.box(0, 0, felt, PREVIEW_HEIGHT, palette.FELT)
    canvas.box(felt, 0, 8, PREVIEW_HEIGHT, palette.GOLD)
    heading = _heading(poster, type_, felt - 72, small=28, large=88, height=190)
    top = (PREVIEW_HEIGHT - 160 - _height(heading)) // 2
    ornaments.fan(canvas, felt / 2, top + 62, 124, crowned=any(row.won for row in poster.rows))
    _centred(canvas, felt / 2, top + 160, heading)

    rows = poster.rows[:_PREVIEW_ROWS]
    more = len(poster.rows) - len(rows)
    footer = 44 if more else 0
    pitch = min(128, (PREVIEW_HEIGHT - 48 - footer) // max(len(rows), 1))
    top = (PREVIEW_HEIGHT - footer - pitch * len(rows) + _GAP) // 2
    left, width = felt + 8 + _PADDING, PREVIEW_WIDTH - felt - 8 - 2 * _PADDING
    _standings(canvas, type_, rows, left, top, width, pitch - _GAP)
    if more:
        x, y = left + width / 2, top + pitch * len(rows) + 16
        canvas.write(x, y, f"and {more} more", Style(type_.plain, 26), palette.SOFT, "centre")
    return canvas.png()


def _heading(
    poster: Poster, type_: _Type, room: int, *, small: int, large: int, height: int
) -> list[_Line]:
    plain = Style(type_.plain, small)
    # A verdict that nearly fits one line looks better a little smaller than broken in two.
    serif = text.shrunk(poster.verdict, Style(type_.serif, large), room, large * 3 // 4)
    found = []
    for words, wanted, most, smallest, colour in (
        (poster.occasion, plain, 2 * small, small, palette.ON_FELT),
        (poster.verdict, serif, height, large // 3, palette.PANEL),
        (poster.margin, plain, 2 * small, small, palette.GOLD),
    ):
        lines, style = text.fitted(words, wanted, room, most, smallest)
        for at, line in enumerate(lines, start=1):
            found.append(_Line(line, style, colour, 10 if at == len(lines) else 0))
    return found


def _height(lines: Sequence[_Line]) -> int:
    return sum(line.height + line.space_below for line in lines)


def _centred(canvas: Canvas, x: float, y: int, lines: Sequence[_Line]) -> None:
    for line in lines:
        canvas.write(x, y + line.height / 2, line.words, line.style, line.colour, "centre")
        y += line.height + line.space_below


def _panel(canvas: Canvas, x: int, y: int, width: int, height: int, *, won: bool = False) -> None:
    edge, fill, thick = (
        (palette.GOLD, palette.CREAM, 4) if won else (palette.LINE, palette.PANEL, 2)
    )
    canvas.box(x, y, width, height, edge, 30)
    canvas.box(x + thick, y + thick, width - 2 * thick, height - 2 * thick, fill, 30 - thick)


def _standings(
    canvas: Canvas,
    type_: _Type,
    rows: Sequence[PosterRow],
    left: int,
    top: int,
    width: int,
    height: int,
) -> None:
    def share(part: float) -> int:
        return round(height * part)

    place = Style(type_.bold, share(0.27))
    places = max((text.width(row.place, place) for row in rows), default=0)
    figure = Style(type_.serif, share(0.5))
    figures = [row.figure.replace("-", "−") for row in rows]
    for each in figures:
        figure = text.shrunk(each, figure, width * 0.26, share(0.2))
    radius, right = share(0.32), left + width - share(0.24)
    disc = left + share(0.4) + places + radius
    overlap = round(radius * 1.6)
    discs = [[(row.initial, row.colour), *row.partners][:_MOST_DISCS] for row in rows]
    start = disc + overlap * (max(map(len, discs), default=1) - 1) + radius + share(0.18)

    for at, (row, total) in enumerate(zip(rows, figures, strict=True)):
        y = top + at * (height + _GAP)
        middle = y + height / 2
        _panel(canvas, left, y, width, height, won=row.won)
        x = left + share(0.22) + places / 2
        canvas.write(x, middle, row.place, place, palette.SOFT, "centre")
        for member, (letter, colour) in enumerate(discs[at]):
            x = disc + member * overlap
            canvas.disc(x, middle, radius, palette.player(colour))
            initial = text.shrunk(letter, Style(type_.bold, share(0.3)), radius * 1.5, 12)
            canvas.write(x, middle, letter, initial, palette.PANEL, "centre")
        canvas.write(right, middle, total, figure, palette.INK, "right")

        room = right - text.width(total, figure) - share(0.18) - start
        name = text.shrunk(row.name, Style(type_.bold, share(0.33)), room, share(0.25))
        name_y = middle - share(0.14) if row.remark else middle
        canvas.write(start, name_y, text.clipped(row.name, name, room), name, palette.INK)
        remark = Style(type_.plain, share(0.22))
        words = text.clipped(row.remark, remark, room)
        canvas.write(start, middle + share(0.2), words, remark, palette.SOFT)


def _chart_scale(chart: Chart) -> float:
    return (_INNER - _PADDING) / chart.width


def _chart_height(chart: Chart) -> int:
    return round(chart.height * _chart_scale(chart)) + 2 * _PADDING


def _chart(canvas: Canvas, type_: _Type, chart: Chart, top: int) -> None:
    scale = _chart_scale(chart)

    def x(at: float) -> float:
        return _EDGE + _PADDING / 2 + at * scale

    def y(at: float) -> float:
        return top + _PADDING + at * scale

    _panel(canvas, _EDGE, top, _INNER, _chart_height(chart))
    axis, left, right = Style(type_.plain, 27), round(x(chart.left)), round(x(chart.right))
    for mark in chart.y_marks:
        canvas.box(left, round(y(mark.at)) - 1, right - left, 2, palette.LINE)
        words = mark.text.replace("-", "−")
        style = text.shrunk(words, axis, left - _EDGE - 26, 14)
        canvas.write(left - 16, y(mark.at), words, style, palette.SOFT, "right")
    for mark in chart.x_marks:
        canvas.write(x(mark.at), y(chart.bottom + 14), mark.text, axis, palette.SOFT, "centre")

    thick, room = 7 if len(chart.curves) <= 8 else 5, _EDGE + _INNER - right - 38
    for curve in chart.curves:
        colour = palette.player(curve.series.colour)
        points = [(x(across), y(down)) for across, down in curve.points]
        canvas.line(points, thick, colour)
        canvas.disc(*points[-1], thick + 3, colour)
        label = curve.series.short or curve.series.name
        style = text.shrunk(label, Style(type_.bold, 29), room, 22)
        canvas.write(right + 24, y(curve.label_y), text.clipped(label, style, room), style, colour)
