import base64
import io

import pytest
from PIL import Image

from game.content.pictures import DamagedPicture, decode_figure, decode_picture, limits, measure_picture
from game.model.errors import BadInput
from tests.support.pictures import png, svg

RED = (255, 0, 0, 255)
HALF, WHOLE = 'width="4" height="8"', 'width="8" height="8"'


def data_url(data):
    return f"data:image/png;base64,{base64.b64encode(data).decode()}"


def red(kind):
    Image.new("RGB", (4, 8), "red").save(file := io.BytesIO(), kind)
    return file.getvalue()


@pytest.mark.parametrize(
    "body",
    [
        f'<defs><rect id="a" {HALF} fill="red"/></defs><use xlink:href="#a"/>',
        f'<style>g > .a {{ fill: red }}</style><g><rect class="a" {HALF}/></g>',
        f'<clipPath id="a"><rect {HALF}/></clipPath><rect {WHOLE} fill="red" clip-path="url(#a)"/>',
        f'<mask id="a"><rect {HALF} fill="white"/></mask><rect {WHOLE} fill="red" mask="url(#a)"/>',
        f'<filter id="a"><feFlood flood-color="red"/></filter><rect {HALF} filter="url(#a)"/>',
        f'<pattern id="a" width="1" height="1"><rect {HALF} fill="red"/></pattern><rect {WHOLE} fill="url(#a)"/>',
        f'<image {HALF} href="{data_url(red("PNG"))}"/>',
        f'<image {HALF} href="{data_url(red("BMP"))}"/>',
        f'<a href="https://example.org"><rect {HALF} fill="red"/></a>',
    ],
    ids=["use", "css", "clip path", "mask", "filter", "pattern", "png", "bmp", "hyperlink"],
)
def test_each_feature_is_drawn(body):
    image = decode_picture(svg(body))
    assert (image.getpixel((2, 4)), image.getpixel((7, 4))[3]) == (RED, 0)


def test_text_is_drawn_even_in_a_font_that_is_not_installed():
    assert decode_picture(svg('<text y="8" font-family="No Such Font">H</text>')).getbbox()


@pytest.mark.parametrize(
    ("stated", "size"),
    [
        ('width="1in" height="10mm"', (90, 35)),
        ('width="72pt" height="2cm"', (72, 70)),
        ('width="10.6" height="10.4"', (10, 10)),
        ('width="60" viewBox="0 0 30 20"', (30, 20)),
        ('width="50%" height="50%" viewBox="0,0,30,20"', (15, 10)),
        ('width="8" height="8" style="width: 9000px"', (8, 8)),
        ('data-note=\'width="2"\' width="8" height="8"', (8, 8)),
    ],
)
def test_it_is_measured_and_drawn_at_the_size_that_tiled_gives_it(stated, size):
    assert measure_picture(svg(size=stated)) == decode_picture(svg(size=stated)).size == size


def test_a_view_box_is_stretched_on_a_map_as_in_tiled_and_keeps_its_shape_in_a_figure(tmp_path):
    (path := tmp_path / "art.svg").write_bytes(svg(f"<rect {HALF}/>", f'{WHOLE} viewBox="0 0 4 8"'))
    assert decode_picture(path).getbbox() == (0, 0, 8, 8)
    left, top, right, bottom = decode_figure(path).getbbox()
    assert 2 * (right - left) == bottom - top > 100


def test_the_entities_that_illustrator_writes_are_read():
    declared = '<!DOCTYPE svg [<!ENTITY paint "fill:red">]>'
    assert decode_picture(svg(f'<rect {HALF} style="&paint;"/>', before=declared)).getpixel((2, 4)) == RED


@pytest.mark.parametrize("tag", ["image", "use", "feImage", "svg:image"])
@pytest.mark.parametrize("attribute", ["href", "xlink:href"])
def test_a_link_to_another_file_is_refused(tmp_path, tag, attribute):
    (tmp_path / "private.png").write_bytes(red("PNG"))
    for link in (tmp_path / "private.png", "private.png", "#/../private.png"):
        with pytest.raises(DamagedPicture, match="an SVG may use no other file"):
            measure_picture(svg(f'<{tag} {attribute}="{link}"/>'))


@pytest.mark.parametrize(
    ("picture", "cause"),
    [
        (svg(size=""), "states no size"),
        (svg()[:-3], "XML is broken"),
        (b"<html/>", "format that cannot be drawn"),
        (svg(before='<!DOCTYPE svg [<!ENTITY a SYSTEM "other.txt">]>'), "XML entity"),
        (svg(before='<!DOCTYPE svg [<!ENTITY a "a"><!ENTITY b "&a;&a;">]>'), "XML entity"),
        (svg(f'<image href="{data_url(b"junk")}"/>'), "holds a picture that is damaged"),
        (svg(f'<image href="{data_url(svg())}"/>'), "holds a picture that is damaged, or in a format"),
        (svg("<unknown:rect/>"), "an SVG that cannot be drawn"),
    ],
    ids=range(8),
)
def test_one_that_cannot_be_drawn_gets_the_cause(picture, cause):
    with pytest.raises(DamagedPicture, match=cause):
        decode_picture(picture)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (f'<image href="{data_url(png(20_000, 1))}"/>', "holds a picture that is 20000 x 1 pixels"),
        (f'<image href="{data_url(png(16_000, 16_000))}"/>' * 2, "300 million"),
        ("<g/>" * 200_001, "200,000"),
        ("<g>" * 128 + "</g>" * 128, "128 elements deep"),
    ],
    ids=range(4),
)
def test_what_it_holds_is_held_to_the_limits(body, cause):
    with pytest.raises(BadInput, match=cause):
        measure_picture(svg(body))


def test_drawing_is_given_up_when_its_time_is_over(monkeypatch):
    monkeypatch.setattr(limits, "SVG_SECONDS", 0)
    with pytest.raises(DamagedPicture, match="takes over 0 seconds"):
        decode_picture(svg())
