import io
import struct
from random import Random

import pytest
from PIL import Image

from game.content.pictures import DamagedPicture, decode_figure, decode_picture, measure_picture
from game.model.errors import BadInput
from tests.support.pictures import png, png_chunk, svg

pytestmark = pytest.mark.filterwarnings("error")
FORMATS = ["PNG", "JPEG", "GIF", "BMP", "WEBP", "QOI", "TGA"]
NOISE = Image.frombytes("RGB", (37, 21), Random(1).randbytes(37 * 21 * 3))


def saved(image, kind, **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def written(folder, data, name="art.tga"):
    (folder / name).write_bytes(data)
    return folder / name


@pytest.mark.parametrize("kind", FORMATS[:-1])
@pytest.mark.parametrize("name", ["art.png", "art.svg", "art.tga"])
def test_a_picture_is_told_by_its_contents_and_not_by_its_ending(tmp_path, kind, name):
    path = written(tmp_path, saved(Image.new("RGB", (37, 21), "red"), kind), name)
    assert measure_picture(path) == decode_picture(path).size == decode_figure(path).size == (37, 21)
    assert decode_picture(path).getpixel((5, 5)) == pytest.approx((255, 0, 0, 255), abs=2)


def test_an_svg_is_told_by_its_contents_too(tmp_path):
    assert decode_picture(written(tmp_path, svg(), "art.png")).size == (8, 8)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_exif_rotation_turns_a_figure_and_as_in_tiled_not_a_maps_picture(tmp_path, kind):
    exif = Image.Exif()
    exif[0x0112] = 6
    path = written(tmp_path, saved(NOISE, kind, exif=exif))
    assert (measure_picture(path), decode_picture(path).size, decode_figure(path).size) == ((37, 21),) * 2 + ((21, 37),)


@pytest.mark.parametrize(
    ("depth", "color_type", "row", "palette", "clear", "second"),
    [
        (16, 0, struct.pack(">HH", 300, 32896), b"", struct.pack(">H", 300), (128, 128, 128, 255)),
        (16, 2, struct.pack(">6H", 512, 0, 0, 0, 32896, 0), b"", struct.pack(">3H", 512, 0, 0), (0, 128, 0, 255)),
        (4, 0, b"\x35", b"", struct.pack(">H", 3), (85, 85, 85, 255)),
        (2, 3, b"\x10", png_chunk(b"PLTE", bytes(range(6))), b"\0\x80", (3, 4, 5, 128)),
    ],
)
def test_a_png_of_any_depth_keeps_its_colors_and_its_transparency(depth, color_type, row, palette, clear, second):
    image = decode_picture(png(2, 1, palette + png_chunk(b"tRNS", clear), [row], depth, color_type))
    assert (image.getpixel((0, 0))[3], image.getpixel((1, 0))) == (0, second)


def test_an_interlaced_png_needs_all_of_its_passes():
    passes = [b"\1", b"\2", b"\3\4"]
    assert decode_picture(png(2, 2, b"", passes, 8, 0, True)).tobytes()[::4] == b"\1\2\3\4"
    with pytest.raises(DamagedPicture, match="does not hold the 2 x 2 pixels"):
        decode_picture(png(2, 2, b"", passes[:2], 8, 0, True))


def test_a_wrong_checksum_is_damage_in_the_pixels_and_not_in_the_metadata():
    comment = png_chunk(b"tEXt", b"a\0b")[:-4] + b"oops"
    sound = png(1, 1, comment, [b"\1\2\3\4"])
    assert decode_picture(sound).getpixel((0, 0)) == (1, 2, 3, 4)
    with pytest.raises(DamagedPicture, match="bytes have changed"):
        decode_picture(sound[:-16] + b"oops" + sound[-12:])


@pytest.mark.parametrize("kind", FORMATS)
def test_a_picture_that_is_cut_short_is_damaged(tmp_path, kind):
    whole = saved(NOISE, kind)
    with pytest.raises(DamagedPicture, match=r'"art\.tga" is damaged'):
        decode_picture(written(tmp_path, whole[: len(whole) * 3 // 4]))


@pytest.mark.parametrize(
    ("kind", "layout"), [("JPEG", ">HH"), ("GIF", "<HH"), ("BMP", "<II"), ("QOI", ">II"), ("TGA", "<HH")]
)
def test_a_header_that_says_far_more_than_the_file_holds_is_damage(tmp_path, kind, layout):
    size = struct.pack(layout, *(NOISE.size[::-1] if kind == "JPEG" else NOISE.size))
    with pytest.raises(DamagedPicture, match="is damaged"):
        decode_picture(written(tmp_path, saved(NOISE, kind).replace(size, struct.pack(layout, 2000, 2000))))


def test_a_png_with_fewer_rows_than_its_header_says_is_damaged():
    with pytest.raises(DamagedPicture, match="does not hold the 1 x 2 pixels"):
        decode_picture(png(1, 2, rows=[b"\1\2\3\4"]))


def test_a_gif_with_a_frame_larger_than_its_header_says_is_damaged():
    whole = saved(NOISE, "GIF")
    with pytest.raises(DamagedPicture, match="larger than its header says"):
        measure_picture(whole[:6] + struct.pack("<HH", 8, 8) + whole[10:])


def test_a_gif_is_as_large_as_its_header_says_even_if_its_frame_is_smaller():
    whole = saved(NOISE, "GIF")
    assert decode_picture(whole[:6] + struct.pack("<HH", 50, 40) + whole[10:]).size == (50, 40)


def test_damage_anywhere_gives_the_measured_size_or_a_message(tmp_path):
    random, outcomes = Random(2), set()
    for kind in FORMATS * 30:
        data = bytearray(saved(NOISE, kind))
        data[random.randrange(random.choice([4, 200, len(data)]))] = random.randrange(4)
        path = written(tmp_path, data)
        try:
            outcomes.add(decode_picture(path).size == measure_picture(path))
        except BadInput:
            outcomes.add("refused")
    assert outcomes == {True, "refused"}
