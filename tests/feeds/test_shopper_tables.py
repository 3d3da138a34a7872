from datetime import UTC, datetime

import openpyxl
import pytest

from swatchery import FeedError, InputError
from swatchery.feeds.dates import Dates
from swatchery.feeds.ratings import Rating, read_ratings
from swatchery.feeds.survey import questionnaire, read_survey
from tests.recommend.lipstick.counter import SURVEY_HEADER, write


@pytest.mark.parametrize(
    ("text", "order", "meaning"),
    [
        ("2021/03/04 3:22:33 PM GMT+5:30", "dmy", "2021-03-04 09:52:33"),
        ("1995-04-03", "dmy", "1995-04-03"),
        ("3/14/2021 10:22:33", None, "2021-03-14 10:22:33"),
        ("03.04.1995", "dmy", "1995-04-03"),
        ("03/04/68", "mdy", "1968-03-04"),
        ("3 April 1995", None, "1995-04-03"),
        ("1995", None, "1995-07-01"),
        ("34792", None, "1995-04-03"),
        ("1700000000000", None, "2023-11-14 22:13:20"),
    ],
)
def test_dates(text, order, meaning):
    assert Dates("f", [(2, text)], order).read(text) == datetime.fromisoformat(meaning).replace(tzinfo=UTC)


@pytest.mark.parametrize("text", ["soon", "25", "2999-01-01", "25/03/2020", "2020-02-30"])
def test_what_is_no_date(text):
    with pytest.raises(InputError, match="not a date"):
        Dates("f", [], "mdy").read(text)


def test_the_order_of_day_and_month_is_never_guessed():
    with pytest.raises(FeedError, match=r"'01/02/2024' in row 7 .* --dates dmy"):
        Dates("f", [(6, "05/05/2024"), (7, "01/02/2024")], None)
    with pytest.raises(FeedError, match=r"day first .* month first"):
        Dates("f", [(2, "25/02/2024"), (3, "02/25/2024")], None)
    assert Dates("f", [(2, "01/02/2024"), (3, "25/02/2024")], None).read("01/02/2024").month == 2


def test_low_ratings_are_no_dislikes(tmp_path):
    cells = {"5": 1, "4,0": 1, "4 stars": 1, "★★★★☆": 1, "3/5": 0, "1": 0, "Like": 1, "dislike": -1}
    cells |= {"": None, "55": None}
    rows = read_ratings(
        write(tmp_path / "r.csv", ["Customer ID", "SKU", "Stars"], *(["u", "s", it] for it in cells))
    )
    assert [row.verdict if isinstance(row, Rating) else None for row in rows] == list(cells.values())


@pytest.mark.parametrize("stars", [(4, 8, 10), (0, 1, 1), (-1, 1, 1)])
def test_another_scale_is_refused(tmp_path, stars):
    with pytest.raises(FeedError, match="1 to 5 stars"):
        list(
            read_ratings(
                write(tmp_path / "r.csv", ["user", "sku", "rating"], *(["u", "s", it] for it in stars))
            )
        )


def test_a_download_a_sheet_and_the_shipped_form_read_alike(tmp_path):
    about = ["Fair", "Nurse", "Daily"]
    download = [
        "2021/03/14 10:22:33 AM GMT",
        "1995-04-03",
        *about,
        "Work;Club",
        "Nude;Rose",
        "Pink",
        "Red",
        "Mauve",
    ]
    book = openpyxl.Workbook()
    book.active.append(SURVEY_HEADER)
    times = [datetime(2021, 3, 14, 10, 22, 33), datetime(1995, 4, 3)]
    book.active.append([*times, *about, "Work, Club", "Nude, Rose", "Pink", "Red", "Mauve"])
    book.save(tmp_path / "sheet.xlsx")
    shipped = ["Timestamp", *(question.text for question in questionnaire())]

    (answers,) = read_survey(write(tmp_path / "s.csv", SURVEY_HEADER, download))
    assert answers.shades == {
        "interview": ("Nude", "Rose"),
        "casual": ("Pink",),
        "club": ("Red",),
        "office": ("Mauve",),
    }
    assert [answers.skin_tone, answers.profession, answers.frequency] == about
    assert (answers.born.year, answers.places) == (1995, ("Work", "Club"))
    assert list(read_survey(tmp_path / "sheet.xlsx")) == [answers]
    assert list(read_survey(write(tmp_path / "s.csv", shipped, download))) == [answers]


def test_a_table_that_is_no_survey(tmp_path):
    path = write(tmp_path / "s.csv", ["Name", "Farbe im Büro"], ["A", "Rot"])
    with pytest.raises(FeedError, match="no question about shades"):
        list(read_survey(path))
    assert next(read_survey(path, mapping={"office": "Farbe im Büro"})).shades == {"office": ("Rot",)}
