"""--compare with screenshots as people take them: in a frame, and enlarged."""
import re
import signal
from pathlib import Path

import pytest
from PIL import Image, ImageDraw, ImageFilter, ImageGrab, PngImagePlugin

from kinema import BIN, BLUE, WHITE, patch, picture, run, wait_for

BLACK, LIGHT, DARK, TEAL = (0, 0, 0), (228, 228, 228), (44, 44, 48), (40, 110, 130)
CLEAR = (0, 0, 0, 0)
MAGENTA = (230, 0, 160)
TITLE_BAR = 28

# Small windows keep the tests short. At these sizes a unit of the world is 50 pixels, and 10.
BOUNCE = "bounce --steps 0 --vy 0 --bare --size 200x200"
ORBIT = "orbit --steps 0 --bare --size 320x240"


def ball_at(x, y, scale=1, how=None, radius=10, background=WHITE):
    """A learner's 200x200 window, with hard edges. `how` is the desktop's filter, if it has one."""
    drawn = 1 if how is not None else scale
    image = Image.new("RGB", (round(200 * drawn),) * 2, background)
    inside = [
        (column, row)
        for column in range(int((x - radius) * drawn), int((x + radius) * drawn) + 1)
        for row in range(int((y - radius) * drawn), int((y + radius) * drawn) + 1)
        if abs(complex(column + 0.5, row + 0.5) / drawn - complex(x, y)) <= radius
    ]
    ImageDraw.Draw(image).point(inside, BLUE)
    return image.resize((round(200 * scale),) * 2, how or 0)


def framed(content, scale=1, bar=LIGHT, border=0, line=DARK, corner=0, wall=None, shadow=False):
    """Returns the screenshot, and where the content is in it."""
    side, top = round(border * scale), round((border + TITLE_BAR) * scale)
    window = Image.new("RGB", (content.width + 2 * side, content.height + top + side), line)
    draw = ImageDraw.Draw(window)
    draw.rectangle((side, side, window.width - side - 1, top), bar)
    draw.text((window.width // 2, top // 3), "mine", (128, 128, 128))
    draw.ellipse([v * scale for v in (10, 8, 22, 20)], (250, 90, 80))
    window.paste(content, (side, top))

    shape = Image.new("L", window.size)
    box = (0, 0, window.width - 1, window.height - 1)
    ImageDraw.Draw(shape).rounded_rectangle(box, round(corner * scale), 255)
    margin = round(32 * scale) if wall else 0
    size = (window.width + 3 * margin, window.height + 2 * margin)
    shot = Image.new("RGBA", size, wall or TEAL)
    if shadow:
        shade = Image.new("RGBA", size, CLEAR)
        shade.paste((0, 0, 0, 128), (margin, margin + 6), shape)
        shot.alpha_composite(shade.filter(ImageFilter.GaussianBlur(8 * scale)))
    shot.paste(window, (margin, margin), shape)
    return shot, (margin + side, margin + top)


def compare(command, image, *more, status=0):
    image.save("mine.png", compress_level=1)
    report = run(command, "--compare", "mine.png", *more, status=status).stdout
    assert report.startswith("mine.png: the pictures " + ("differ" if status else "match\n"))
    return report


def content_in(report):
    """Width, height, x, y and scale."""
    said = re.search(r"content is the (\d+)x(\d+) at (\d+), (\d+), .* at scale (\S+)", report)
    return tuple(map(float, said.groups()))


@pytest.mark.parametrize(
    "scale, how, frame",
    [
        (1, None, {}),
        (1, None, dict(bar=WHITE)),
        (1, None, dict(border=4, line=WHITE, bar=WHITE, wall=TEAL)),
        (1.25, None, dict(bar=DARK, border=1, wall=TEAL, shadow=True)),
        (1.25, Image.NEAREST, dict(bar=DARK, wall=WHITE)),
        (1.5, None, dict(bar=WHITE, border=1, wall=WHITE)),
        (1.5, Image.BILINEAR, dict(corner=10, wall=WHITE, shadow=True)),
        (1.6, Image.BICUBIC, dict(border=5, bar=BLUE, line=BLUE)),
        (2, None, dict(bar=WHITE, corner=12, wall=CLEAR, shadow=True)),
        (2, Image.LANCZOS, dict(bar=DARK, corner=8)),
    ],
)
def test_the_content_is_found_and_a_misplaced_ball_does_not_move_it(scale, how, frame):
    shot, corner = framed(ball_at(150, 75, scale, how), scale, **frame)
    expected = (200 * scale, 200 * scale, *corner, scale)
    assert content_in(compare(f"{BOUNCE} --x 1 --y 0.5", shot)) == expected
    shot, _ = framed(ball_at(150, 78, scale, how), scale, **frame)
    assert content_in(compare(f"{BOUNCE} --x 1 --y 0.5", shot, status=1)) == expected


@pytest.mark.parametrize("scale, how", [(1.5, Image.BICUBIC), (2, Image.BILINEAR)])
def test_the_frame_may_be_blurred_too(scale, how):
    for x, status in (150, 0), (153, 1):
        shot, _ = framed(ball_at(x, 75), bar=DARK, border=1, corner=8, wall=TEAL, shadow=True)
        shot = shot.resize((round(shot.width * scale), round(shot.height * scale)), how)
        assert content_in(compare(f"{BOUNCE} --x 1 --y 0.5", shot, status=status))[-1] == scale


def test_lines_of_the_backgrounds_colour_above_and_below_are_not_content():
    shot = Image.new("RGB", (200, 230), DARK)
    shot.paste(WHITE, (0, 20, 200, 224))
    shot.paste(ball_at(150, 75), (0, 22))
    assert content_in(compare(f"{BOUNCE} --x 1 --y 0.5", shot)) == (200, 200, 0, 22, 1)
    compare(f"{BOUNCE} --x 1 --y 0.54", shot, status=1)


@pytest.mark.parametrize("side", [301, 302])
def test_a_size_may_be_rounded_either_way(side):
    command = f"{BOUNCE} --size 201x201 --y 0.5 --x"
    enlarged = picture(command, 1).resize((side, side), Image.BILINEAR)
    shot, _ = framed(enlarged, 1.5)
    assert content_in(compare(command + " 1", shot))[-1] == 1.5
    compare(command + " 1.06", shot, status=1)


def test_only_transparency_shows_where_a_black_window_ends():
    shot, corner = framed(picture(f"{ORBIT} --x 3"), bar=BLACK, corner=10, wall=CLEAR, shadow=True)
    assert content_in(compare(f"{ORBIT} --x 3", shot)) == (320, 240, *corner, 1)
    compare(f"{ORBIT} --x 3.2", shot, status=1)


@pytest.mark.parametrize("frame", [dict(bar=WHITE), dict(bar=WHITE, border=1, wall=WHITE)])
def test_a_ball_that_is_off_by_the_height_of_the_title_bar_is_not_slid_into_place(frame):
    shot, _ = framed(ball_at(150, 75 - TITLE_BAR), **frame)
    assert "28.0 pixels out of place" in compare(f"{BOUNCE} --x 1 --y 0.5", shot, status=1)


@pytest.mark.parametrize("size, corner", [((200, 228), (0, 28)), ((208, 208), (4, 4))])
def test_plain_background_is_not_taken_for_a_frame(size, corner):
    padded = Image.new("RGB", size, WHITE)
    padded.paste(ball_at(150, 75), corner)
    assert "no window of 200x200" in compare(f"{BOUNCE} --x 1 --y 0.5", padded, status=1)


def test_a_ball_against_the_frame_hides_neither_the_edge_nor_itself():
    shot, corner = framed(ball_at(10, 175), corner=12, wall=TEAL)
    assert content_in(compare(f"{BOUNCE} --x -1.8", shot)) == (200, 200, *corner, 1)
    compare(f"{BOUNCE} --x -1.76", shot, status=1)


def test_a_wrong_size_or_background_is_named():
    command = f"{BOUNCE} --x 1 --y 0.5"
    shot, _ = framed(ball_at(150, 75, radius=13))
    areas = re.search(r"#0000ff covers (\d+) .* and (\d+)", compare(command, shot, status=1))
    assert int(areas[1]) / int(areas[2]) == pytest.approx(1.3**2, rel=0.05)
    shot, _ = framed(ball_at(150, 75, background=(235, 235, 235)), bar=DARK)
    assert "it is #ebebeb, and this run's is #ffffff" in compare(command, shot, status=1)
    compare(command, shot, "--picture-tolerance", 20)


def test_a_picture_with_a_scene_is_never_cropped_or_scaled():
    content = picture(BOUNCE)
    info = PngImagePlugin.PngInfo()
    info.add_text("kinema", Image.open("picture.png").text["kinema"])
    for shot in framed(content)[0], content.resize((400, 400)):
        compare(BOUNCE, shot)
        shot.save("scene.png", pnginfo=info)
        assert "content" not in run(f"{BOUNCE} --compare scene.png", status=1).stdout


def test_the_diff_lies_over_the_screenshot_and_other_outputs_keep_their_size():
    shot, (left, top) = framed(ball_at(50, 150, 1.5), 1.5, wall=TEAL)
    outputs = "--diff", "diff.png", "--screenshot", "ours.png", "--record", "ours.ini"
    report = compare(f"{BOUNCE} --x 1 --y 0.5", shot, *outputs, status=1)
    assert f"it is at pixel {left + 75}, {top + 225} (x = -1.00, y = -1.00)" in report

    diff = Image.open("diff.png").convert("RGB")
    marks = patch(diff, MAGENTA)  # both balls
    assert diff.size == shot.size
    assert (marks.x, marks.y) == pytest.approx((left + 150, top + 168.75), abs=1)
    assert Image.open("ours.png").size == (200, 200)
    assert "size = 200x200" in Path("ours.ini").read_text()


def test_a_real_program_on_a_real_desktop(open_window, desktop):
    """The program is frozen for its picture. Its own table says which step that shows."""
    window = open_window(str(BIN / "minimal/bounce"), recorded=False, title="^bounce$")
    window.xdo("windowmove", window.id, 30, 30)
    window.resize(900, 900)
    window.wait_for_steps(20)

    def frozen_ball():
        window.process.send_signal(signal.SIGCONT)
        window.wait_for_steps(1)
        window.process.send_signal(signal.SIGSTOP)
        content = window.grab()
        ball = patch(content, BLUE)
        is_whole = ball and ball.area == pytest.approx(3.14 * 45**2, rel=0.02)
        return is_whole and window.grab() == content and ball

    ball = wait_for(frozen_ball, "a whole ball")
    shot = ImageGrab.grab(xdisplay=desktop.display)

    def distance(row):
        return abs(complex(450 + 225 * row.x - ball.x, 450 - 225 * row.y - ball.y))

    command = f"bounce --classic --bare --steps {min(window.rows(), key=distance).step:.0f}"
    assert content_in(compare(command, shot))[:2] == (900, 900)
    compare(command, shot, "--x", -1.54, status=1)  # 6 pixels at scale 1
